CREATE TABLE "booking_search" (
	"booking_id" integer PRIMARY KEY NOT NULL,
	"segment" integer NOT NULL,
	"terms" "tsvector" NOT NULL,
	"departure_id" integer NOT NULL,
	"brand_id" integer NOT NULL,
	"paid" bigint NOT NULL,
	"late_after" date,
	"incomplete_places" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "search_backlog" (
	"booking_ids" integer[] NOT NULL
);
--> statement-breakpoint
ALTER TABLE "booking_search" ADD CONSTRAINT "booking_search_booking_id_bookings_id_fk" FOREIGN KEY ("booking_id") REFERENCES "public"."bookings"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "booking_search_terms_index" ON "booking_search" USING gin ("terms") WITH (fastupdate=false);--> statement-breakpoint
CREATE INDEX "booking_search_departure_id_booking_id_index" ON "booking_search" USING btree ("departure_id","booking_id");--> statement-breakpoint
CREATE INDEX "booking_search_segment_late_after_index" ON "booking_search" USING btree ("segment","late_after") WHERE late_after is not null;--> statement-breakpoint
CREATE INDEX "booking_search_incomplete_index" ON "booking_search" USING btree ("booking_id") WHERE incomplete_places > 0;--> statement-breakpoint
-- Lower case without accents. The letters are spelt out because lower() follows the server's locale.
CREATE FUNCTION search_fold(words text) RETURNS text LANGUAGE plpgsql IMMUTABLE STRICT AS $$
BEGIN
  IF octet_length(words) > length(words) THEN
    words := regexp_replace(normalize(words, NFKD), '[\u00ad\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u200b-\u200f]', '', 'g');
    words := translate(words, 'ĐđÐðĦħıŁłŊŋØøŦŧƏəÆŒÞẞ‐–—‘’ʻʼ“”', 'ddddhhillnnootteeæœþß---''''''''""');
    words := replace(replace(replace(replace(words, 'æ', 'ae'), 'œ', 'oe'), 'þ', 'th'), 'ß', 'ss');
  END IF;
  IF octet_length(words) > length(words) THEN
    words := translate(words, 'ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣςΤΥΦΧΨΩ', 'αβγδεζηθικλμνξοπρσστυφχψω');
    words := translate(words, 'АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯЂЄЅІЈЉЊЋЏҐӘҒҚҢӨҰҮҺ', 'абвгдежзиклмнопрстуфхцчшщъыьэюяђєѕіјљњћџґәғқңөұүһ');
    words := translate(words, 'ԱԲԳԴԵԶԷԸԹԺԻԼԽԾԿՀՁՂՃՄՅՆՇՈՉՊՋՌՍՎՏՐՑՒՓՔՕՖ', 'աբգդեզէըթժիլխծկհձղճմյնշոչպջռսվտրցւփքօֆ');
  END IF;
  RETURN lower(words COLLATE "C");
END
$$;
--> statement-breakpoint
-- Drops the marks that join words, so that O'Brien-Smith and obriensmith are the same.
CREATE FUNCTION search_squeeze(words text) RETURNS text LANGUAGE sql IMMUTABLE AS $$
  SELECT translate(words, '-''.@,', '')
$$;
--> statement-breakpoint
-- The rest of a name or address from each of its first 12 words: annleexcom, leexcom, xcom, com.
CREATE FUNCTION search_terms(field text) RETURNS text[] LANGUAGE plpgsql IMMUTABLE STRICT AS $$
DECLARE
  words text[] := array_remove(string_to_array(
    search_squeeze(regexp_replace(search_fold(field), '[!-/:-@[-`{-~]', '\& ', 'g')), ' '), '');
  terms text[] := '{}';
BEGIN
  FOR n IN 1 .. least(cardinality(words), 12) LOOP
    terms[n] := left(array_to_string(words[n:], ''), 64);
  END LOOP;
  RETURN terms;
END
$$;
--> statement-breakpoint
-- A query for terms that start with each typed word. chr(1) stands for the segment's number.
CREATE FUNCTION search_pattern(typed text) RETURNS text LANGUAGE sql IMMUTABLE AS $$
  SELECT string_agg(DISTINCT '''' || chr(1) || ':' || replace(left(word, 64), '\', '\\') || ''':*', ' & ')
  FROM unnest(string_to_array(search_squeeze(replace(search_fold(typed), ',', ' ')), ' ')) AS word
  WHERE word <> ''
$$;
--> statement-breakpoint
-- Restates paymentStatus, isGoingAhead and missingFields of shared/domain; a test holds them equal.
-- Its plan is kept, and one made while the tables were small would scan them for every booking.
CREATE FUNCTION refresh_search(ids integer[]) RETURNS void LANGUAGE plpgsql
SET enable_seqscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
BEGIN
  -- A statement of its own, so that the next sees the work of whoever held the lock.
  PERFORM FROM booking_search WHERE booking_id = ANY (ids) ORDER BY booking_id FOR NO KEY UPDATE;

  INSERT INTO booking_search AS stored
    (booking_id, segment, terms, departure_id, brand_id, paid, late_after, incomplete_places)
  SELECT
    booking.id,
    booking.segment,
    array_to_tsvector(ARRAY(
      SELECT booking.segment || ':' || term FROM (
        SELECT left(substr(booking.code, n), 64)
        FROM generate_series(1, greatest(length(booking.code) - 2, 1)) AS n
        UNION ALL
        SELECT unnest(search_terms(field))
        FROM (SELECT DISTINCT unnest(ARRAY[booking.first_name, booking.last_name] || places.fields)) AS fields (field)
      ) AS terms (term)
      -- A tsvector holds 1 MB.
      LIMIT 3000)),
    booking.departure_id,
    (SELECT brand_id FROM routes WHERE id = (SELECT route_id FROM departures WHERE id = booking.departure_id)),
    ledger.paid,
    CASE WHEN booking.is_going_ahead AND ledger.paid < booking.total THEN
      least(booking.balance_due, CASE WHEN ledger.paid < booking.deposit THEN booking.deposit_due END)
    END,
    CASE WHEN booking.is_going_ahead THEN places.incomplete ELSE 0 END
  FROM (
    SELECT id, first_name, last_name, departure_id, total, deposit, deposit_due, balance_due,
      id / 4096 AS segment,
      replace(search_squeeze(search_fold(reference)), ' ', '') AS code,
      NOT is_on_hold AND cancelled_at IS NULL AS is_going_ahead
    FROM bookings WHERE id = ANY (ids) OFFSET 0
  ) AS booking,
  LATERAL (
    SELECT coalesce(sum(amount), 0) AS paid
    FROM ledger_entries WHERE booking_id = booking.id AND towards = 'trip'
  ) AS ledger,
  LATERAL (
    SELECT
      array_agg(first_name) || array_agg(middle_names) || array_agg(last_name)
        || array_agg(email) || array_agg(invited_email)
        || array_agg((SELECT email FROM users WHERE id = user_id)) FILTER (WHERE user_id IS NOT NULL) AS fields,
      count(*) FILTER (WHERE NOT is_reserved AND (
        date_of_birth IS NOT NULL AND '' <> ALL (ARRAY[
          first_name, last_name, email, sex, birth_city, residence_country, nationality, passport_number, phone
        ])) IS NOT TRUE) AS incomplete
    FROM passengers WHERE booking_id = booking.id
  ) AS places
  ON CONFLICT (booking_id) DO UPDATE
  SET terms = excluded.terms, departure_id = excluded.departure_id, brand_id = excluded.brand_id,
    paid = excluded.paid, late_after = excluded.late_after, incomplete_places = excluded.incomplete_places
  WHERE stored IS DISTINCT FROM excluded;
END
$$;
--> statement-breakpoint
CREATE FUNCTION clear_search_backlog() RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  ids integer[];
BEGIN
  WITH taken AS (DELETE FROM search_backlog RETURNING booking_ids)
  SELECT array_agg(DISTINCT id) INTO ids FROM taken, unnest(booking_ids) AS id;
  IF ids IS NOT NULL THEN PERFORM refresh_search(ids); END IF;
END
$$;
--> statement-breakpoint
CREATE FUNCTION on_search_backlog() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM clear_search_backlog();
  RETURN NULL;
END
$$;
--> statement-breakpoint
-- At the commit: a booking is then read once however often it changed, and the locks on
-- booking_search are the last that a transaction takes, so they cannot close a deadlock.
CREATE CONSTRAINT TRIGGER search_follows_at_commit AFTER INSERT ON search_backlog
  DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION on_search_backlog();
--> statement-breakpoint
CREATE FUNCTION note_for_search() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  ids integer[];
BEGIN
  CASE TG_TABLE_NAME
    WHEN 'bookings' THEN ids := ARRAY(SELECT id FROM changed);
    WHEN 'users' THEN ids := ARRAY(SELECT booking_id FROM passengers WHERE user_id = NEW.id);
    ELSE ids := ARRAY(SELECT booking_id FROM changed);
  END CASE;
  IF cardinality(ids) > 0 THEN INSERT INTO search_backlog VALUES (ids); END IF;
  RETURN NULL;
END
$$;
--> statement-breakpoint
CREATE TRIGGER search_follows_insert AFTER INSERT ON bookings
  REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION note_for_search();
--> statement-breakpoint
CREATE TRIGGER search_follows_update AFTER UPDATE ON bookings
  REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION note_for_search();
--> statement-breakpoint
CREATE TRIGGER search_follows_insert AFTER INSERT ON passengers
  REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION note_for_search();
--> statement-breakpoint
CREATE TRIGGER search_follows_update AFTER UPDATE ON passengers
  REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION note_for_search();
--> statement-breakpoint
CREATE TRIGGER search_follows_delete AFTER DELETE ON passengers
  REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION note_for_search();
--> statement-breakpoint
CREATE TRIGGER search_follows_insert AFTER INSERT ON ledger_entries
  REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION note_for_search();
--> statement-breakpoint
CREATE TRIGGER search_follows_email AFTER UPDATE OF email ON users
  FOR EACH ROW WHEN (OLD.email <> NEW.email) EXECUTE FUNCTION note_for_search();
--> statement-breakpoint
SELECT refresh_search(ARRAY(SELECT id FROM bookings));
