ALTER TABLE "passengers" ADD COLUMN "former_name" jsonb;--> statement-breakpoint
ALTER TABLE "passengers" ADD COLUMN "last_whole_name" jsonb;