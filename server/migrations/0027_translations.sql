CREATE TABLE "translations" (
	"brand_id" integer NOT NULL,
	"language" text NOT NULL,
	"plain" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"html" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"terms" jsonb DEFAULT '{}'::jsonb NOT NULL,
	CONSTRAINT "translations_brand_id_language_pk" PRIMARY KEY("brand_id","language")
);
--> statement-breakpoint
ALTER TABLE "terms_versions" DROP CONSTRAINT "terms_versions_brandId_code_version_unique";--> statement-breakpoint
ALTER TABLE "terms_versions" ADD COLUMN "translates" integer;--> statement-breakpoint
ALTER TABLE "terms_versions" ADD COLUMN "language" text;--> statement-breakpoint
ALTER TABLE "notices" ADD COLUMN "translations" jsonb DEFAULT '{}'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "translations" ADD CONSTRAINT "translations_brand_id_brands_id_fk" FOREIGN KEY ("brand_id") REFERENCES "public"."brands"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "terms_versions_unique" ON "terms_versions" USING btree ("brand_id","code","version") WHERE translates is null;