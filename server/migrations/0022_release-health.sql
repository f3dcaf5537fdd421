CREATE TABLE "release_tabs" (
	"number" bigint GENERATED ALWAYS AS IDENTITY (sequence name "release_tabs_number_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"remote" text NOT NULL,
	"release_id" text NOT NULL,
	"tab" text NOT NULL,
	"person" text,
	"marks" text[] NOT NULL,
	"at" timestamp with time zone NOT NULL,
	CONSTRAINT "release_tabs_remote_release_id_tab_pk" PRIMARY KEY("remote","release_id","tab")
);
--> statement-breakpoint
ALTER TABLE "release_failures" ADD COLUMN "place" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "release_failures" DROP CONSTRAINT "release_failures_remote_release_id_kind_pk";--> statement-breakpoint
ALTER TABLE "release_failures" ADD CONSTRAINT "release_failures_pk" PRIMARY KEY("remote","release_id","kind","place","message");--> statement-breakpoint
ALTER TABLE "live_releases" ADD COLUMN "stopped" jsonb;--> statement-breakpoint
ALTER TABLE "releases" ADD COLUMN "stopped_for" text;--> statement-breakpoint
ALTER TABLE "releases" ADD COLUMN "alarmed_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "release_tabs" ADD CONSTRAINT "release_tabs_release_fk" FOREIGN KEY ("remote","release_id") REFERENCES "public"."releases"("remote","id") ON DELETE cascade ON UPDATE no action;