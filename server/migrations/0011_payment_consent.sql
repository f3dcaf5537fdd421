ALTER TABLE "payment_attempts" ADD COLUMN "choice" text;--> statement-breakpoint
ALTER TABLE "payment_attempts" ADD COLUMN "paid_by_viewer" bigint;--> statement-breakpoint
ALTER TABLE "payment_attempts" ADD COLUMN "has_unseen_failure" boolean DEFAULT false NOT NULL;