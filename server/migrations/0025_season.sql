CREATE TABLE "authenticators" (
	"id" integer PRIMARY KEY NOT NULL,
	"secret" text NOT NULL,
	"recovery_hashes" text[],
	"last_step" integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "catalogue_edits" (
	"abbr" text NOT NULL,
	"path" text NOT NULL,
	"actor" text NOT NULL,
	"at" timestamp with time zone NOT NULL,
	CONSTRAINT "catalogue_edits_abbr_path_pk" PRIMARY KEY("abbr","path")
);
--> statement-breakpoint
CREATE TABLE "notices" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "notices_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"departure_ids" jsonb NOT NULL,
	"subject" text NOT NULL,
	"text" text NOT NULL,
	"recipients" integer NOT NULL,
	"source" text,
	CONSTRAINT "notices_source_unique" UNIQUE("source")
);
--> statement-breakpoint
CREATE TABLE "booking_notes" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "booking_notes_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"booking_id" integer NOT NULL,
	"author" text NOT NULL,
	"text" text NOT NULL,
	"source" text,
	"at" timestamp with time zone NOT NULL,
	CONSTRAINT "booking_notes_source_unique" UNIQUE("source")
);
--> statement-breakpoint
CREATE TABLE "policy" (
	"id" integer PRIMARY KEY NOT NULL,
	"requires_authenticator" boolean DEFAULT false NOT NULL,
	"data_key_id" text
);
--> statement-breakpoint
ALTER TABLE "api_tokens" ADD COLUMN "role" text DEFAULT 'admin' NOT NULL;--> statement-breakpoint
ALTER TABLE "api_tokens" ADD COLUMN "created_by" integer;--> statement-breakpoint
ALTER TABLE "sessions" ADD COLUMN "is_clerks_view" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "disabled_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "view_as_links" ADD COLUMN "is_clerks_view" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "departures" ADD COLUMN "start_time" text;--> statement-breakpoint
ALTER TABLE "departures" ADD COLUMN "end_time" text;--> statement-breakpoint
ALTER TABLE "departures" ADD COLUMN "start_location" text;--> statement-breakpoint
ALTER TABLE "departures" ADD COLUMN "end_location" text;--> statement-breakpoint
ALTER TABLE "departures" ADD COLUMN "former_dates" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "departures" ADD COLUMN "extras_shift" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "departures" ADD COLUMN "notices" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "contact_messages" ADD COLUMN "answered_by" text;--> statement-breakpoint
ALTER TABLE "authenticators" ADD CONSTRAINT "authenticators_id_users_id_fk" FOREIGN KEY ("id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "booking_notes" ADD CONSTRAINT "booking_notes_booking_id_bookings_id_fk" FOREIGN KEY ("booking_id") REFERENCES "public"."bookings"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "booking_notes_booking_id_index" ON "booking_notes" USING btree ("booking_id");--> statement-breakpoint
ALTER TABLE "api_tokens" ADD CONSTRAINT "api_tokens_created_by_users_id_fk" FOREIGN KEY ("created_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "contact_messages_unanswered" ON "contact_messages" USING btree ("sent_at") WHERE answered_by is null;