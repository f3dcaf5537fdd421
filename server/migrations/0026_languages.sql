DROP INDEX "template_overrides_unique";--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "language" text;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "last_seen_language" text;--> statement-breakpoint
ALTER TABLE "bookings" ADD COLUMN "language" text;--> statement-breakpoint
ALTER TABLE "passengers" ADD COLUMN "language" text;--> statement-breakpoint
ALTER TABLE "payment_attempts" ADD COLUMN "language" text;--> statement-breakpoint
ALTER TABLE "template_overrides" ADD COLUMN "language" text;--> statement-breakpoint
CREATE UNIQUE INDEX "template_overrides_unique" ON "template_overrides" USING btree ("slug",coalesce("brand_id", 0),coalesce("language", ''));