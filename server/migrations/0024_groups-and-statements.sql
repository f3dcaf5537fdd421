CREATE TABLE "pay_links" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "pay_links_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"code" text NOT NULL,
	"booking_id" integer NOT NULL,
	"payer_id" integer,
	"tenure" integer NOT NULL,
	"user_id" integer,
	"amount" bigint NOT NULL,
	"source" text,
	"expires_at" timestamp with time zone NOT NULL,
	"withdrawn_at" timestamp with time zone,
	CONSTRAINT "pay_links_code_unique" UNIQUE("code"),
	CONSTRAINT "pay_links_source_unique" UNIQUE("source")
);
--> statement-breakpoint
CREATE TABLE "bank_credits" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "bank_credits_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"key" text NOT NULL,
	"format" text NOT NULL,
	"file_hash" text NOT NULL,
	"date" date NOT NULL,
	"amount" bigint NOT NULL,
	"currency" text NOT NULL,
	"sender" text NOT NULL,
	"text" text NOT NULL,
	"named_ids" jsonb NOT NULL,
	"status" text NOT NULL,
	"doubt" text,
	"version" integer DEFAULT 0 NOT NULL,
	"decided_by" text,
	"changed_at" timestamp with time zone NOT NULL,
	CONSTRAINT "bank_credits_key_unique" UNIQUE("key")
);
--> statement-breakpoint
CREATE TABLE "credit_parts" (
	"credit_id" integer NOT NULL,
	"line_id" integer NOT NULL,
	"was_there" boolean NOT NULL,
	CONSTRAINT "credit_parts_credit_id_line_id_pk" PRIMARY KEY("credit_id","line_id")
);
--> statement-breakpoint
CREATE TABLE "statement_layouts" (
	"headings_hash" text PRIMARY KEY NOT NULL,
	"columns" jsonb NOT NULL
);
--> statement-breakpoint
ALTER TABLE "payment_attempts" ALTER COLUMN "user_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "bookings" ADD COLUMN "price_lines" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "bookings" ADD COLUMN "share_weights" jsonb;--> statement-breakpoint
ALTER TABLE "bookings" ADD COLUMN "instalment_plan" jsonb;--> statement-breakpoint
ALTER TABLE "brands" ADD COLUMN "instalment_rule" jsonb;--> statement-breakpoint
ALTER TABLE "payment_attempts" ADD COLUMN "pay_link_id" integer;--> statement-breakpoint
ALTER TABLE "payment_attempts" ADD COLUMN "payer_email" text;--> statement-breakpoint
ALTER TABLE "pay_links" ADD CONSTRAINT "pay_links_booking_id_bookings_id_fk" FOREIGN KEY ("booking_id") REFERENCES "public"."bookings"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pay_links" ADD CONSTRAINT "pay_links_payer_id_passengers_id_fk" FOREIGN KEY ("payer_id") REFERENCES "public"."passengers"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pay_links" ADD CONSTRAINT "pay_links_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "credit_parts" ADD CONSTRAINT "credit_parts_credit_id_bank_credits_id_fk" FOREIGN KEY ("credit_id") REFERENCES "public"."bank_credits"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "credit_parts" ADD CONSTRAINT "credit_parts_line_id_ledger_entries_id_fk" FOREIGN KEY ("line_id") REFERENCES "public"."ledger_entries"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "pay_links_booking_id_index" ON "pay_links" USING btree ("booking_id");--> statement-breakpoint
CREATE INDEX "pay_links_payer_id_index" ON "pay_links" USING btree ("payer_id");--> statement-breakpoint
CREATE INDEX "bank_credits_waiting" ON "bank_credits" USING btree ("id") WHERE status = 'waiting';--> statement-breakpoint
CREATE INDEX "bank_credits_changed_at_id_index" ON "bank_credits" USING btree ("changed_at","id");--> statement-breakpoint
CREATE INDEX "bank_credits_date_index" ON "bank_credits" USING btree ("date");--> statement-breakpoint
CREATE INDEX "bank_credits_file_hash_index" ON "bank_credits" USING btree ("file_hash");--> statement-breakpoint
CREATE INDEX "credit_parts_line_id_index" ON "credit_parts" USING btree ("line_id");--> statement-breakpoint
ALTER TABLE "payment_attempts" ADD CONSTRAINT "payment_attempts_pay_link_id_pay_links_id_fk" FOREIGN KEY ("pay_link_id") REFERENCES "public"."pay_links"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "ledger_entries_created_at_index" ON "ledger_entries" USING btree ("created_at");--> statement-breakpoint
-- Restates instalmentsOf: parts in proportion to their weights, of which the first carry the odd units.
CREATE FUNCTION balance_schedule(plan jsonb, total bigint, deposit bigint, deposit_due date, balance_due date)
RETURNS TABLE (due date, amount bigint, paid_by_then bigint) LANGUAGE sql IMMUTABLE STRICT ROWS 3 AS $$
  SELECT due, amount, (least(deposit, total) + sum(amount) OVER (ORDER BY place))::bigint
  FROM (
    SELECT place, due,
      (part + (place <= total - least(deposit, total) - sum(part) OVER ())::integer)::bigint AS amount
    FROM (
      SELECT place,
        greatest(balance_due - (step ->> 'daysBefore')::integer, least(deposit_due, balance_due)) AS due,
        div((total - least(deposit, total)) * (step ->> 'weight')::numeric,
          sum((step ->> 'weight')::numeric) OVER ()) AS part
      FROM jsonb_array_elements(plan) WITH ORDINALITY AS steps (step, place)
    ) AS floored
  ) AS parts
$$;
--> statement-breakpoint
-- As before, but a booking is also late after an instalment that is not met.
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
      least(
        booking.balance_due,
        CASE WHEN ledger.paid < booking.deposit THEN booking.deposit_due END,
        CASE WHEN booking.instalment_plan IS NOT NULL THEN (
          SELECT min(due) FROM balance_schedule(
            booking.instalment_plan, booking.total, booking.deposit, booking.deposit_due, booking.balance_due)
          WHERE paid_by_then > ledger.paid
        ) END)
    END,
    CASE WHEN booking.is_going_ahead THEN places.incomplete ELSE 0 END
  FROM (
    SELECT id, first_name, last_name, departure_id, total, deposit, deposit_due, balance_due, instalment_plan,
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
