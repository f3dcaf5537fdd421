-- Restates missingFields of shared/domain for the search and the reminders; a test holds them equal.
CREATE FUNCTION lacks_details(place passengers, departure date) RETURNS boolean LANGUAGE sql IMMUTABLE AS $$
  SELECT place.erased_on IS NULL
    AND (NOT place.is_reserved OR place.first_name <> '' OR place.last_name <> '') IS TRUE
    AND (
      place.date_of_birth IS NOT NULL
      AND '' <> ALL (ARRAY[
        place.last_name, place.sex, place.birth_city, place.residence_country, place.nationality, place.passport_number
      ])
      AND (place.single_name OR place.first_name <> '')
      AND (
        (place.email <> '' AND place.phone <> '')
        OR (NOT place.is_lead AND (place.contact_via_lead OR place.date_of_birth > departure - interval '18 years'))
      )
    ) IS NOT TRUE
$$;
--> statement-breakpoint
-- As before, but it asks lacks_details which places are incomplete.
CREATE OR REPLACE FUNCTION refresh_search(ids integer[]) RETURNS void LANGUAGE plpgsql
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
      (SELECT start_date FROM departures WHERE id = departure_id) AS start_date,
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
      count(*) FILTER (WHERE lacks_details(passengers, booking.start_date)) AS incomplete
    FROM passengers WHERE booking_id = booking.id
  ) AS places
  ON CONFLICT (booking_id) DO UPDATE
  SET terms = excluded.terms, departure_id = excluded.departure_id, brand_id = excluded.brand_id,
    paid = excluded.paid, late_after = excluded.late_after, incomplete_places = excluded.incomplete_places
  WHERE stored IS DISTINCT FROM excluded;
END
$$;
--> statement-breakpoint
-- The day of departure decides who is a child.
CREATE FUNCTION note_departure_for_search() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO search_backlog VALUES (ARRAY(SELECT id FROM bookings WHERE departure_id = NEW.id));
  RETURN NULL;
END
$$;
--> statement-breakpoint
CREATE TRIGGER search_follows_start_date AFTER UPDATE OF start_date ON departures
  FOR EACH ROW WHEN (OLD.start_date <> NEW.start_date) EXECUTE FUNCTION note_departure_for_search();
--> statement-breakpoint
-- Only a reserved place, or a possible child with no email or phone, is judged differently now.
SELECT refresh_search(ARRAY(
  SELECT DISTINCT booking_id FROM passengers
  WHERE is_reserved OR (date_of_birth IS NOT NULL AND (email <> '' AND phone <> '') IS NOT TRUE)
));
