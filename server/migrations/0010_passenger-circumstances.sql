ALTER TABLE "passengers" ADD COLUMN "tenure" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "passengers" ADD COLUMN "single_name" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "passengers" ADD COLUMN "contact_via_lead" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "passengers" ADD COLUMN "document_type" text DEFAULT 'passport' NOT NULL;--> statement-breakpoint
ALTER TABLE "passengers" ADD COLUMN "guardian_id" integer;--> statement-breakpoint
ALTER TABLE "passengers" ADD CONSTRAINT "passengers_guardian_id_passengers_id_fk" FOREIGN KEY ("guardian_id") REFERENCES "public"."passengers"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "passengers_guardian_id_index" ON "passengers" USING btree ("guardian_id") WHERE guardian_id is not null;