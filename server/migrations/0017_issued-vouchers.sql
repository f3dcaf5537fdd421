CREATE TABLE "issued_vouchers" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "issued_vouchers_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"booking_id" integer NOT NULL,
	"amount" bigint NOT NULL,
	"expires" date,
	"reason" text,
	"source" text,
	"line_id" integer,
	"created_at" timestamp with time zone NOT NULL,
	"withdrawn_at" timestamp with time zone,
	CONSTRAINT "issued_vouchers_source_unique" UNIQUE("source")
);
--> statement-breakpoint
ALTER TABLE "ledger_entries" DROP CONSTRAINT "ledger_entries_payer_id_passengers_id_fk";
--> statement-breakpoint
ALTER TABLE "sessions" ADD COLUMN "opened_from" uuid;--> statement-breakpoint
ALTER TABLE "view_as_links" ADD COLUMN "opened_from" uuid;--> statement-breakpoint
ALTER TABLE "bookings" ADD COLUMN "own_deposit_due" date;--> statement-breakpoint
ALTER TABLE "issued_vouchers" ADD CONSTRAINT "issued_vouchers_booking_id_bookings_id_fk" FOREIGN KEY ("booking_id") REFERENCES "public"."bookings"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "issued_vouchers" ADD CONSTRAINT "issued_vouchers_line_id_ledger_entries_id_fk" FOREIGN KEY ("line_id") REFERENCES "public"."ledger_entries"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "issued_vouchers_booking_id_index" ON "issued_vouchers" USING btree ("booking_id");--> statement-breakpoint
CREATE INDEX "issued_vouchers_line_id_index" ON "issued_vouchers" USING btree ("line_id");--> statement-breakpoint
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_opened_from_sessions_id_fk" FOREIGN KEY ("opened_from") REFERENCES "public"."sessions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "view_as_links" ADD CONSTRAINT "view_as_links_opened_from_sessions_id_fk" FOREIGN KEY ("opened_from") REFERENCES "public"."sessions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "sessions_opened_from_index" ON "sessions" USING btree ("opened_from");