DROP INDEX "booking_search_terms_index";--> statement-breakpoint
CREATE INDEX "booking_search_terms_index" ON "booking_search" USING gin ("terms");--> statement-breakpoint
-- New terms go to the index's pending list, and are merged at once: a batch then rewrites the entry
-- of a common word only once, and no search has a list to read through.
CREATE OR REPLACE FUNCTION clear_search_backlog() RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  ids integer[];
BEGIN
  WITH taken AS (DELETE FROM search_backlog RETURNING booking_ids)
  SELECT array_agg(DISTINCT id) INTO ids FROM taken, unnest(booking_ids) AS id;
  IF ids IS NULL THEN RETURN; END IF;
  PERFORM refresh_search(ids);
  PERFORM gin_clean_pending_list('booking_search_terms_index');
END
$$;
--> statement-breakpoint
-- An import's commit fires this for thousands of rows that it has already cleared.
CREATE OR REPLACE FUNCTION on_search_backlog() RETURNS trigger LANGUAGE plpgsql
SET enable_seqscan = off AS $$
BEGIN
  PERFORM FROM search_backlog WHERE ctid = NEW.ctid;
  IF FOUND THEN PERFORM clear_search_backlog(); END IF;
  RETURN NULL;
END
$$;
