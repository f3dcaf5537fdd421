CREATE TABLE "api_tokens" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "api_tokens_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"hash" text NOT NULL,
	"name" text NOT NULL,
	"remote" text,
	"created_at" timestamp with time zone NOT NULL,
	"revoked_at" timestamp with time zone,
	CONSTRAINT "api_tokens_hash_unique" UNIQUE("hash")
);
--> statement-breakpoint
CREATE TABLE "attempts" (
	"key" text PRIMARY KEY NOT NULL,
	"count" integer NOT NULL,
	"resets_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "email_changes" (
	"user_id" integer PRIMARY KEY NOT NULL,
	"new_email" text NOT NULL,
	"link_hashes" text[] NOT NULL,
	"expires_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "password_links" (
	"hash" text PRIMARY KEY NOT NULL,
	"user_id" integer NOT NULL,
	"invited_to" integer,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "refresh_tokens" (
	"hash" text PRIMARY KEY NOT NULL,
	"session_id" uuid NOT NULL,
	"used_at" timestamp with time zone,
	"retry_key_hash" text
);
--> statement-breakpoint
CREATE TABLE "sessions" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"user_id" integer NOT NULL,
	"viewed_booking_id" integer,
	"viewed_by" text,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "users" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "users_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"email" text NOT NULL,
	"first_name" text DEFAULT '' NOT NULL,
	"last_name" text DEFAULT '' NOT NULL,
	"role" text DEFAULT 'guest' NOT NULL,
	"password_hash" text,
	"last_login_at" timestamp with time zone,
	CONSTRAINT "users_email_unique" UNIQUE("email")
);
--> statement-breakpoint
CREATE TABLE "view_as_links" (
	"hash" text PRIMARY KEY NOT NULL,
	"booking_id" integer NOT NULL,
	"admin_name" text NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "bookings" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "bookings_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"reference" text NOT NULL,
	"departure_id" integer NOT NULL,
	"first_name" text NOT NULL,
	"last_name" text NOT NULL,
	"class_name" text,
	"currency" text NOT NULL,
	"total" bigint NOT NULL,
	"deposit" bigint NOT NULL,
	"deposit_due" date NOT NULL,
	"balance_due" date NOT NULL,
	"voucher_amount" bigint DEFAULT 0 NOT NULL,
	"voucher_expires" date,
	"is_on_hold" boolean DEFAULT false NOT NULL,
	"is_suspended" boolean DEFAULT false NOT NULL,
	"hides_extras" boolean DEFAULT false NOT NULL,
	"waives_card_fee" boolean DEFAULT false NOT NULL,
	"gets_scheduled_mail" boolean DEFAULT true NOT NULL,
	"friends" text DEFAULT '' NOT NULL,
	"answers" jsonb,
	"compensation" jsonb,
	"imported_cells" jsonb,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "bookings_reference_unique" UNIQUE("reference")
);
--> statement-breakpoint
CREATE TABLE "departures" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "departures_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"route_id" integer NOT NULL,
	"start_date" date NOT NULL,
	"duration_days" integer NOT NULL,
	"boat" text DEFAULT '' NOT NULL,
	CONSTRAINT "departures_routeId_startDate_durationDays_boat_unique" UNIQUE("route_id","start_date","duration_days","boat")
);
--> statement-breakpoint
CREATE TABLE "extra_dates" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "extra_dates_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"departure_id" integer NOT NULL,
	"extra_id" integer NOT NULL,
	CONSTRAINT "extra_dates_departureId_extraId_unique" UNIQUE("departure_id","extra_id")
);
--> statement-breakpoint
CREATE TABLE "bank_accounts" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "bank_accounts_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"brand_id" integer NOT NULL,
	"code" text NOT NULL,
	"position" integer NOT NULL,
	"name" text NOT NULL,
	"currency" text NOT NULL,
	"bank_name" text NOT NULL,
	"countries" jsonb NOT NULL,
	"account_name" text NOT NULL,
	"account_items" jsonb NOT NULL,
	"note_html" text,
	"payment_url" text,
	CONSTRAINT "bank_accounts_brandId_code_unique" UNIQUE("brand_id","code")
);
--> statement-breakpoint
CREATE TABLE "brand_images" (
	"name" text PRIMARY KEY NOT NULL,
	"content_type" text NOT NULL,
	"content" "bytea" NOT NULL
);
--> statement-breakpoint
CREATE TABLE "brands" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "brands_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"abbr" text NOT NULL,
	"name" text NOT NULL,
	"label" text NOT NULL,
	"fleet_label" text NOT NULL,
	"guide_label" text,
	"email" text NOT NULL,
	"terms_url" text,
	"advice_url" text,
	"time_zone" text NOT NULL,
	"colour" text NOT NULL,
	"logo_image" text,
	"background_image" text,
	"pay_period_weeks" integer NOT NULL,
	"extras_close_days" integer NOT NULL,
	"sends_scheduled_mail" boolean DEFAULT true NOT NULL,
	"card_fee" jsonb NOT NULL,
	"guest_notes" jsonb NOT NULL,
	"questions" jsonb NOT NULL,
	"questions_intro_html" text,
	CONSTRAINT "brands_abbr_unique" UNIQUE("abbr")
);
--> statement-breakpoint
CREATE TABLE "extras" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "extras_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"route_id" integer NOT NULL,
	"code" text NOT NULL,
	"name" text NOT NULL,
	"description" text NOT NULL,
	"day" integer NOT NULL,
	"time" text,
	"price" bigint NOT NULL,
	"currency" text NOT NULL,
	"capacity" integer NOT NULL,
	"is_offered" boolean DEFAULT true NOT NULL,
	CONSTRAINT "extras_routeId_code_unique" UNIQUE("route_id","code")
);
--> statement-breakpoint
CREATE TABLE "routes" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "routes_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"brand_id" integer NOT NULL,
	"name" text NOT NULL,
	"country" text NOT NULL,
	"guide_url" text,
	"start_location" text,
	"end_location" text,
	"start_time" text,
	"end_time" text
);
--> statement-breakpoint
CREATE TABLE "surveys" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "surveys_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"brand_id" integer NOT NULL,
	"description" text NOT NULL,
	"questions" jsonb NOT NULL,
	"is_current" boolean DEFAULT true NOT NULL
);
--> statement-breakpoint
CREATE TABLE "ledger_entries" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "ledger_entries_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"booking_id" integer NOT NULL,
	"kind" text NOT NULL,
	"towards" text DEFAULT 'trip' NOT NULL,
	"source" text,
	"order_id" integer,
	"amount" bigint NOT NULL,
	"currency" text NOT NULL,
	"payer_id" integer,
	"payer_name" text,
	"method" text NOT NULL,
	"description" text NOT NULL,
	"paid_on" date NOT NULL,
	"created_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "activity" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "activity_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"at" timestamp with time zone NOT NULL,
	"actor" text NOT NULL,
	"action" text NOT NULL,
	"booking_id" integer,
	"detail" text
);
--> statement-breakpoint
CREATE TABLE "passengers" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "passengers_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"booking_id" integer NOT NULL,
	"is_lead" boolean DEFAULT false NOT NULL,
	"is_reserved" boolean DEFAULT false NOT NULL,
	"invited_email" text,
	"user_id" integer,
	"accepted_at" timestamp with time zone,
	"first_name" text,
	"middle_names" text,
	"last_name" text,
	"email" text,
	"sex" text,
	"date_of_birth" date,
	"birth_city" text,
	"residence_country" text,
	"nationality" text,
	"passport_number" text,
	"passport_expiry" date,
	"passport_country" text,
	"phone" text,
	"occupation" text,
	"kin_name" text,
	"kin_relationship" text,
	"kin_email" text,
	"kin_phone" text,
	"has_sailed_before" boolean,
	"diets" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"allergies" text,
	CONSTRAINT "passengers_email_unique" UNIQUE("booking_id","email")
);
--> statement-breakpoint
CREATE TABLE "live_releases" (
	"remote" text PRIMARY KEY NOT NULL,
	"release_id" text NOT NULL,
	"earlier_ids" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"canary" jsonb,
	"bundled_id" text
);
--> statement-breakpoint
CREATE TABLE "release_failures" (
	"remote" text NOT NULL,
	"release_id" text NOT NULL,
	"kind" text NOT NULL,
	"count" integer NOT NULL,
	"message" text NOT NULL,
	"first_at" timestamp with time zone NOT NULL,
	"last_at" timestamp with time zone NOT NULL,
	CONSTRAINT "release_failures_remote_release_id_kind_pk" PRIMARY KEY("remote","release_id","kind")
);
--> statement-breakpoint
CREATE TABLE "release_files" (
	"remote" text NOT NULL,
	"release_id" text NOT NULL,
	"name" text NOT NULL,
	"content" "bytea" NOT NULL,
	"brotli" "bytea",
	"gzip" "bytea",
	CONSTRAINT "release_files_remote_release_id_name_pk" PRIMARY KEY("remote","release_id","name")
);
--> statement-breakpoint
CREATE TABLE "release_history" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "release_history_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"remote" text NOT NULL,
	"release_id" text NOT NULL,
	"action" text NOT NULL,
	"detail" text,
	"actor" text NOT NULL,
	"at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "releases" (
	"remote" text NOT NULL,
	"id" text NOT NULL,
	"manifest" jsonb NOT NULL,
	"published_at" timestamp with time zone NOT NULL,
	"last_used_at" timestamp with time zone NOT NULL,
	"rolled_back_at" timestamp with time zone,
	CONSTRAINT "releases_remote_id_pk" PRIMARY KEY("remote","id")
);
--> statement-breakpoint
CREATE TABLE "installation" (
	"purpose" text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE "extra_orders" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "extra_orders_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"extra_date_id" integer NOT NULL,
	"booking_id" integer NOT NULL,
	"buyer_id" integer NOT NULL,
	"status" text NOT NULL,
	"held_until" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "extra_seats" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "extra_seats_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"order_id" integer NOT NULL,
	"first_name" text NOT NULL,
	"last_name" text NOT NULL,
	"passenger_id" integer
);
--> statement-breakpoint
CREATE TABLE "disputes" (
	"stripe_id" text PRIMARY KEY NOT NULL,
	"booking_id" integer NOT NULL,
	"amount" bigint NOT NULL,
	"currency" text NOT NULL,
	"reason" text NOT NULL,
	"status" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "payment_attempts" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"booking_id" integer NOT NULL,
	"user_id" integer NOT NULL,
	"payer_id" integer,
	"payer_name" text NOT NULL,
	"order_id" integer,
	"description" text NOT NULL,
	"amount" bigint NOT NULL,
	"currency" text NOT NULL,
	"shown_fee" bigint NOT NULL,
	"status" text DEFAULT 'open' NOT NULL,
	"intent_id" text,
	"try_key" uuid,
	"payment_method_id" text,
	"failure" text,
	"active_at" timestamp with time zone NOT NULL,
	CONSTRAINT "payment_attempts_intentId_unique" UNIQUE("intent_id")
);
--> statement-breakpoint
CREATE TABLE "refunds" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"booking_id" integer NOT NULL,
	"payment_id" integer NOT NULL,
	"amount" bigint NOT NULL,
	"fee" bigint NOT NULL,
	"status" text NOT NULL,
	"origin" text NOT NULL,
	"stripe_id" text,
	"idempotency_key" text,
	"reason" text,
	"failure" text,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "refunds_stripeId_unique" UNIQUE("stripe_id"),
	CONSTRAINT "refunds_bookingId_idempotencyKey_unique" UNIQUE("booking_id","idempotency_key")
);
--> statement-breakpoint
CREATE TABLE "queued_reminders" (
	"booking_id" integer NOT NULL,
	"user_id" integer NOT NULL,
	"slug" text NOT NULL,
	"about" date NOT NULL,
	"queued_on" date NOT NULL,
	CONSTRAINT "queued_reminders_booking_id_user_id_slug_about_pk" PRIMARY KEY("booking_id","user_id","slug","about"),
	CONSTRAINT "queued_reminders_one_a_day" UNIQUE("booking_id","user_id","queued_on")
);
--> statement-breakpoint
CREATE TABLE "template_overrides" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "template_overrides_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"slug" text NOT NULL,
	"brand_id" integer,
	"subject" text NOT NULL,
	"body" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "survey_answers" (
	"booking_id" integer PRIMARY KEY NOT NULL,
	"survey_id" integer NOT NULL,
	"answers" jsonb NOT NULL,
	"answered_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "contact_messages" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "contact_messages_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"booking_id" integer NOT NULL,
	"user_id" integer NOT NULL,
	"sender_name" text NOT NULL,
	"message" text NOT NULL,
	"sent_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "email_changes" ADD CONSTRAINT "email_changes_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "password_links" ADD CONSTRAINT "password_links_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "password_links" ADD CONSTRAINT "password_links_invited_to_bookings_id_fk" FOREIGN KEY ("invited_to") REFERENCES "public"."bookings"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "refresh_tokens" ADD CONSTRAINT "refresh_tokens_session_id_sessions_id_fk" FOREIGN KEY ("session_id") REFERENCES "public"."sessions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_viewed_booking_id_bookings_id_fk" FOREIGN KEY ("viewed_booking_id") REFERENCES "public"."bookings"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "view_as_links" ADD CONSTRAINT "view_as_links_booking_id_bookings_id_fk" FOREIGN KEY ("booking_id") REFERENCES "public"."bookings"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bookings" ADD CONSTRAINT "bookings_departure_id_departures_id_fk" FOREIGN KEY ("departure_id") REFERENCES "public"."departures"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "departures" ADD CONSTRAINT "departures_route_id_routes_id_fk" FOREIGN KEY ("route_id") REFERENCES "public"."routes"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "extra_dates" ADD CONSTRAINT "extra_dates_departure_id_departures_id_fk" FOREIGN KEY ("departure_id") REFERENCES "public"."departures"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "extra_dates" ADD CONSTRAINT "extra_dates_extra_id_extras_id_fk" FOREIGN KEY ("extra_id") REFERENCES "public"."extras"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bank_accounts" ADD CONSTRAINT "bank_accounts_brand_id_brands_id_fk" FOREIGN KEY ("brand_id") REFERENCES "public"."brands"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "brands" ADD CONSTRAINT "brands_logo_image_brand_images_name_fk" FOREIGN KEY ("logo_image") REFERENCES "public"."brand_images"("name") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "brands" ADD CONSTRAINT "brands_background_image_brand_images_name_fk" FOREIGN KEY ("background_image") REFERENCES "public"."brand_images"("name") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "extras" ADD CONSTRAINT "extras_route_id_routes_id_fk" FOREIGN KEY ("route_id") REFERENCES "public"."routes"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "routes" ADD CONSTRAINT "routes_brand_id_brands_id_fk" FOREIGN KEY ("brand_id") REFERENCES "public"."brands"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "surveys" ADD CONSTRAINT "surveys_brand_id_brands_id_fk" FOREIGN KEY ("brand_id") REFERENCES "public"."brands"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD CONSTRAINT "ledger_entries_booking_id_bookings_id_fk" FOREIGN KEY ("booking_id") REFERENCES "public"."bookings"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD CONSTRAINT "ledger_entries_order_id_extra_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."extra_orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD CONSTRAINT "ledger_entries_payer_id_passengers_id_fk" FOREIGN KEY ("payer_id") REFERENCES "public"."passengers"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "activity" ADD CONSTRAINT "activity_booking_id_bookings_id_fk" FOREIGN KEY ("booking_id") REFERENCES "public"."bookings"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "passengers" ADD CONSTRAINT "passengers_booking_id_bookings_id_fk" FOREIGN KEY ("booking_id") REFERENCES "public"."bookings"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "passengers" ADD CONSTRAINT "passengers_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "live_releases" ADD CONSTRAINT "live_releases_release_fk" FOREIGN KEY ("remote","release_id") REFERENCES "public"."releases"("remote","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "release_failures" ADD CONSTRAINT "release_failures_release_fk" FOREIGN KEY ("remote","release_id") REFERENCES "public"."releases"("remote","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "release_files" ADD CONSTRAINT "release_files_release_fk" FOREIGN KEY ("remote","release_id") REFERENCES "public"."releases"("remote","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "extra_orders" ADD CONSTRAINT "extra_orders_extra_date_id_extra_dates_id_fk" FOREIGN KEY ("extra_date_id") REFERENCES "public"."extra_dates"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "extra_orders" ADD CONSTRAINT "extra_orders_booking_id_bookings_id_fk" FOREIGN KEY ("booking_id") REFERENCES "public"."bookings"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "extra_orders" ADD CONSTRAINT "extra_orders_buyer_id_users_id_fk" FOREIGN KEY ("buyer_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "extra_seats" ADD CONSTRAINT "extra_seats_order_id_extra_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."extra_orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "extra_seats" ADD CONSTRAINT "extra_seats_passenger_id_passengers_id_fk" FOREIGN KEY ("passenger_id") REFERENCES "public"."passengers"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "disputes" ADD CONSTRAINT "disputes_booking_id_bookings_id_fk" FOREIGN KEY ("booking_id") REFERENCES "public"."bookings"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payment_attempts" ADD CONSTRAINT "payment_attempts_booking_id_bookings_id_fk" FOREIGN KEY ("booking_id") REFERENCES "public"."bookings"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payment_attempts" ADD CONSTRAINT "payment_attempts_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payment_attempts" ADD CONSTRAINT "payment_attempts_payer_id_passengers_id_fk" FOREIGN KEY ("payer_id") REFERENCES "public"."passengers"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payment_attempts" ADD CONSTRAINT "payment_attempts_order_id_extra_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."extra_orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "refunds" ADD CONSTRAINT "refunds_booking_id_bookings_id_fk" FOREIGN KEY ("booking_id") REFERENCES "public"."bookings"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "refunds" ADD CONSTRAINT "refunds_payment_id_ledger_entries_id_fk" FOREIGN KEY ("payment_id") REFERENCES "public"."ledger_entries"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "queued_reminders" ADD CONSTRAINT "queued_reminders_booking_id_bookings_id_fk" FOREIGN KEY ("booking_id") REFERENCES "public"."bookings"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "queued_reminders" ADD CONSTRAINT "queued_reminders_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "template_overrides" ADD CONSTRAINT "template_overrides_brand_id_brands_id_fk" FOREIGN KEY ("brand_id") REFERENCES "public"."brands"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "survey_answers" ADD CONSTRAINT "survey_answers_booking_id_bookings_id_fk" FOREIGN KEY ("booking_id") REFERENCES "public"."bookings"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "survey_answers" ADD CONSTRAINT "survey_answers_survey_id_surveys_id_fk" FOREIGN KEY ("survey_id") REFERENCES "public"."surveys"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "contact_messages" ADD CONSTRAINT "contact_messages_booking_id_bookings_id_fk" FOREIGN KEY ("booking_id") REFERENCES "public"."bookings"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "contact_messages" ADD CONSTRAINT "contact_messages_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "password_links_user_id_index" ON "password_links" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "refresh_tokens_session_id_index" ON "refresh_tokens" USING btree ("session_id");--> statement-breakpoint
CREATE INDEX "sessions_user_id_index" ON "sessions" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "bookings_departure_id_index" ON "bookings" USING btree ("departure_id");--> statement-breakpoint
CREATE UNIQUE INDEX "routes_name_unique" ON "routes" USING btree ("brand_id",lower("name"));--> statement-breakpoint
CREATE UNIQUE INDEX "surveys_current_unique" ON "surveys" USING btree ("brand_id") WHERE is_current;--> statement-breakpoint
CREATE INDEX "ledger_entries_booking_id_index" ON "ledger_entries" USING btree ("booking_id");--> statement-breakpoint
CREATE UNIQUE INDEX "ledger_entries_source_unique" ON "ledger_entries" USING btree ("source","kind","towards");--> statement-breakpoint
CREATE UNIQUE INDEX "ledger_entries_opening_unique" ON "ledger_entries" USING btree ("booking_id") WHERE kind = 'opening';--> statement-breakpoint
CREATE INDEX "activity_booking_id_index" ON "activity" USING btree ("booking_id");--> statement-breakpoint
CREATE INDEX "passengers_user_id_index" ON "passengers" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "release_history_remote_id_index" ON "release_history" USING btree ("remote","id");--> statement-breakpoint
CREATE INDEX "extra_orders_extra_date_id_index" ON "extra_orders" USING btree ("extra_date_id");--> statement-breakpoint
CREATE INDEX "extra_orders_booking_id_index" ON "extra_orders" USING btree ("booking_id");--> statement-breakpoint
CREATE INDEX "extra_seats_order_id_index" ON "extra_seats" USING btree ("order_id");--> statement-breakpoint
CREATE INDEX "disputes_booking_id_index" ON "disputes" USING btree ("booking_id");--> statement-breakpoint
CREATE INDEX "payment_attempts_booking_id_index" ON "payment_attempts" USING btree ("booking_id");--> statement-breakpoint
CREATE INDEX "payment_attempts_unfinished" ON "payment_attempts" USING btree ("active_at") WHERE status not in ('paid', 'cancelled');--> statement-breakpoint
CREATE INDEX "refunds_payment_id_index" ON "refunds" USING btree ("payment_id");--> statement-breakpoint
CREATE UNIQUE INDEX "template_overrides_unique" ON "template_overrides" USING btree ("slug",coalesce("brand_id", 0));--> statement-breakpoint
CREATE INDEX "contact_messages_booking_id_index" ON "contact_messages" USING btree ("booking_id");