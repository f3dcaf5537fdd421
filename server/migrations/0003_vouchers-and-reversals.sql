ALTER TABLE "bookings" ADD COLUMN "voucher_line_id" integer;--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD COLUMN "reverses_id" integer;--> statement-breakpoint
ALTER TABLE "disputes" ADD COLUMN "payment_id" integer;--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD CONSTRAINT "ledger_entries_reverses_id_ledger_entries_id_fk" FOREIGN KEY ("reverses_id") REFERENCES "public"."ledger_entries"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "disputes" ADD CONSTRAINT "disputes_payment_id_ledger_entries_id_fk" FOREIGN KEY ("payment_id") REFERENCES "public"."ledger_entries"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "ledger_entries_reverses_unique" ON "ledger_entries" USING btree ("reverses_id") WHERE reverses_id is not null;