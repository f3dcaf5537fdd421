CREATE TABLE "refused_addresses" (
	"address" text PRIMARY KEY NOT NULL,
	"answer" text NOT NULL,
	"refused_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD COLUMN "is_test" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "payment_attempts" ADD COLUMN "stripe_key" text;--> statement-breakpoint
ALTER TABLE "payment_attempts" ADD COLUMN "recheck_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "refunds" ADD COLUMN "is_unsent" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "refunds" ADD COLUMN "recheck_at" timestamp with time zone;--> statement-breakpoint
CREATE INDEX "payment_attempts_unseen" ON "payment_attempts" USING btree ("recheck_at") WHERE recheck_at is not null;