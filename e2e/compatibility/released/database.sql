

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

CREATE SCHEMA drizzle;

CREATE SCHEMA pgboss;

CREATE TYPE pgboss.job_state AS ENUM (
    'created',
    'retry',
    'active',
    'completed',
    'cancelled',
    'failed'
);

CREATE FUNCTION pgboss.create_queue(queue_name text, options json) RETURNS void
    LANGUAGE plpgsql
    AS $_$
    DECLARE
      table_name varchar := 'j' || encode(sha224(queue_name::bytea), 'hex');
      queue_created_on timestamptz;
    BEGIN

      WITH q as (
      INSERT INTO pgboss.queue (
        name,
        policy,
        retry_limit,
        retry_delay,
        retry_backoff,
        expire_seconds,
        retention_minutes,
        dead_letter,
        partition_name
      )
      VALUES (
        queue_name,
        options->>'policy',
        (options->>'retryLimit')::int,
        (options->>'retryDelay')::int,
        (options->>'retryBackoff')::bool,
        (options->>'expireInSeconds')::int,
        (options->>'retentionMinutes')::int,
        options->>'deadLetter',
        table_name
      )
      ON CONFLICT DO NOTHING
      RETURNING created_on
      )
      SELECT created_on into queue_created_on from q;

      IF queue_created_on IS NULL THEN
        RETURN;
      END IF;

      EXECUTE format('CREATE TABLE pgboss.%I (LIKE pgboss.job INCLUDING DEFAULTS)', table_name);

      EXECUTE format('ALTER TABLE pgboss.%1$I ADD PRIMARY KEY (name, id)', table_name);
      EXECUTE format('ALTER TABLE pgboss.%1$I ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED', table_name);
      EXECUTE format('ALTER TABLE pgboss.%1$I ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i1 ON pgboss.%1$I (name, COALESCE(singleton_key, '''')) WHERE state = ''created'' AND policy = ''short''', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i2 ON pgboss.%1$I (name, COALESCE(singleton_key, '''')) WHERE state = ''active'' AND policy = ''singleton''', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i3 ON pgboss.%1$I (name, state, COALESCE(singleton_key, '''')) WHERE state <= ''active'' AND policy = ''stately''', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i4 ON pgboss.%1$I (name, singleton_on, COALESCE(singleton_key, '''')) WHERE state <> ''cancelled'' AND singleton_on IS NOT NULL', table_name);
      EXECUTE format('CREATE INDEX %1$s_i5 ON pgboss.%1$I (name, start_after) INCLUDE (priority, created_on, id) WHERE state < ''active''', table_name);

      EXECUTE format('ALTER TABLE pgboss.%I ADD CONSTRAINT cjc CHECK (name=%L)', table_name, queue_name);
      EXECUTE format('ALTER TABLE pgboss.job ATTACH PARTITION pgboss.%I FOR VALUES IN (%L)', table_name, queue_name);
    END;
    $_$;

CREATE FUNCTION pgboss.delete_queue(queue_name text) RETURNS void
    LANGUAGE plpgsql
    AS $$
    DECLARE
      table_name varchar;
    BEGIN
      WITH deleted as (
        DELETE FROM pgboss.queue
        WHERE name = queue_name
        RETURNING partition_name
      )
      SELECT partition_name from deleted INTO table_name;

      EXECUTE format('DROP TABLE IF EXISTS pgboss.%I', table_name);
    END;
    $$;

CREATE FUNCTION public.clear_search_backlog() RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
  ids integer[];
BEGIN
  WITH taken AS (DELETE FROM search_backlog RETURNING booking_ids)
  SELECT array_agg(DISTINCT id) INTO ids FROM taken, unnest(booking_ids) AS id;
  IF ids IS NULL THEN RETURN; END IF;
  PERFORM refresh_search(ids);
  PERFORM gin_clean_pending_list('booking_search_terms_index');
END
$$;

CREATE FUNCTION public.note_for_search() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
  ids integer[];
BEGIN
  CASE TG_TABLE_NAME
    WHEN 'bookings' THEN ids := ARRAY(SELECT id FROM changed);
    WHEN 'users' THEN ids := ARRAY(SELECT booking_id FROM passengers WHERE user_id = NEW.id);
    ELSE ids := ARRAY(SELECT booking_id FROM changed);
  END CASE;
  IF cardinality(ids) > 0 THEN INSERT INTO search_backlog VALUES (ids); END IF;
  RETURN NULL;
END
$$;

CREATE FUNCTION public.on_search_backlog() RETURNS trigger
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
  PERFORM FROM search_backlog WHERE ctid = NEW.ctid;
  IF FOUND THEN PERFORM clear_search_backlog(); END IF;
  RETURN NULL;
END
$$;

CREATE FUNCTION public.refresh_search(ids integer[]) RETURNS void
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
  -- A statement of its own, so that the next sees the work of whoever held the lock.
  PERFORM FROM booking_search WHERE booking_id = ANY (ids) ORDER BY booking_id FOR NO KEY UPDATE;

  INSERT INTO booking_search AS stored
    (booking_id, segment, terms, departure_id, brand_id, paid, late_after, incomplete_places)
  SELECT
    booking.id,
    booking.segment,
    array_to_tsvector(ARRAY(
      SELECT booking.segment || ':' || term FROM (
        SELECT left(substr(booking.code, n), 64)
        FROM generate_series(1, greatest(length(booking.code) - 2, 1)) AS n
        UNION ALL
        SELECT unnest(search_terms(field))
        FROM (SELECT DISTINCT unnest(ARRAY[booking.first_name, booking.last_name] || places.fields)) AS fields (field)
      ) AS terms (term)
      -- A tsvector holds 1 MB.
      LIMIT 3000)),
    booking.departure_id,
    (SELECT brand_id FROM routes WHERE id = (SELECT route_id FROM departures WHERE id = booking.departure_id)),
    ledger.paid,
    CASE WHEN booking.is_going_ahead AND ledger.paid < booking.total THEN
      least(booking.balance_due, CASE WHEN ledger.paid < booking.deposit THEN booking.deposit_due END)
    END,
    CASE WHEN booking.is_going_ahead THEN places.incomplete ELSE 0 END
  FROM (
    SELECT id, first_name, last_name, departure_id, total, deposit, deposit_due, balance_due,
      id / 4096 AS segment,
      replace(search_squeeze(search_fold(reference)), ' ', '') AS code,
      NOT is_on_hold AND cancelled_at IS NULL AS is_going_ahead
    FROM bookings WHERE id = ANY (ids) OFFSET 0
  ) AS booking,
  LATERAL (
    SELECT coalesce(sum(amount), 0) AS paid
    FROM ledger_entries WHERE booking_id = booking.id AND towards = 'trip'
  ) AS ledger,
  LATERAL (
    SELECT
      array_agg(first_name) || array_agg(middle_names) || array_agg(last_name)
        || array_agg(email) || array_agg(invited_email)
        || array_agg((SELECT email FROM users WHERE id = user_id)) FILTER (WHERE user_id IS NOT NULL) AS fields,
      count(*) FILTER (WHERE NOT is_reserved AND erased_on IS NULL AND (
        date_of_birth IS NOT NULL AND '' <> ALL (ARRAY[
          first_name, last_name, email, sex, birth_city, residence_country, nationality, passport_number, phone
        ])) IS NOT TRUE) AS incomplete
    FROM passengers WHERE booking_id = booking.id
  ) AS places
  ON CONFLICT (booking_id) DO UPDATE
  SET terms = excluded.terms, departure_id = excluded.departure_id, brand_id = excluded.brand_id,
    paid = excluded.paid, late_after = excluded.late_after, incomplete_places = excluded.incomplete_places
  WHERE stored IS DISTINCT FROM excluded;
END
$$;

CREATE FUNCTION public.refuse_ledger_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
  RAISE EXCEPTION 'The ledger is append-only: record a correction as a new row.';
END
$$;

CREATE FUNCTION public.reopen_erased_places() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
  UPDATE passengers SET erased_on = NULL WHERE booking_id = NEW.id AND erased_on IS NOT NULL;
  RETURN NULL;
END
$$;

CREATE FUNCTION public.search_fold(words text) RETURNS text
    LANGUAGE plpgsql IMMUTABLE STRICT
    AS $$
BEGIN
  IF octet_length(words) > length(words) THEN
    words := regexp_replace(normalize(words, NFKD), '[\u00ad\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u200b-\u200f]', '', 'g');
    words := translate(words, 'ĐđÐðĦħıŁłŊŋØøŦŧƏəÆŒÞẞ‐–—‘’ʻʼ“”', 'ddddhhillnnootteeæœþß---''''''''""');
    words := replace(replace(replace(replace(words, 'æ', 'ae'), 'œ', 'oe'), 'þ', 'th'), 'ß', 'ss');
  END IF;
  IF octet_length(words) > length(words) THEN
    words := translate(words, 'ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣςΤΥΦΧΨΩ', 'αβγδεζηθικλμνξοπρσστυφχψω');
    words := translate(words, 'АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯЂЄЅІЈЉЊЋЏҐӘҒҚҢӨҰҮҺ', 'абвгдежзиклмнопрстуфхцчшщъыьэюяђєѕіјљњћџґәғқңөұүһ');
    words := translate(words, 'ԱԲԳԴԵԶԷԸԹԺԻԼԽԾԿՀՁՂՃՄՅՆՇՈՉՊՋՌՍՎՏՐՑՒՓՔՕՖ', 'աբգդեզէըթժիլխծկհձղճմյնշոչպջռսվտրցւփքօֆ');
  END IF;
  RETURN lower(words COLLATE "C");
END
$$;

CREATE FUNCTION public.search_pattern(typed text) RETURNS text
    LANGUAGE sql IMMUTABLE
    AS $$
  SELECT string_agg(DISTINCT '''' || chr(1) || ':' || replace(left(word, 64), '\', '\\') || ''':*', ' & ')
  FROM unnest(string_to_array(search_squeeze(replace(search_fold(typed), ',', ' ')), ' ')) AS word
  WHERE word <> ''
$$;

CREATE FUNCTION public.search_squeeze(words text) RETURNS text
    LANGUAGE sql IMMUTABLE
    AS $$
  SELECT translate(words, '-''.@,', '')
$$;

CREATE FUNCTION public.search_terms(field text) RETURNS text[]
    LANGUAGE plpgsql IMMUTABLE STRICT
    AS $$
DECLARE
  words text[] := array_remove(string_to_array(
    search_squeeze(regexp_replace(search_fold(field), '[!-/:-@[-`{-~]', '\& ', 'g')), ' '), '');
  terms text[] := '{}';
BEGIN
  FOR n IN 1 .. least(cardinality(words), 12) LOOP
    terms[n] := left(array_to_string(words[n:], ''), 64);
  END LOOP;
  RETURN terms;
END
$$;

SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE drizzle.__drizzle_migrations (
    id integer NOT NULL,
    hash text NOT NULL,
    created_at bigint
);

CREATE SEQUENCE drizzle.__drizzle_migrations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

ALTER SEQUENCE drizzle.__drizzle_migrations_id_seq OWNED BY drizzle.__drizzle_migrations.id;

CREATE TABLE pgboss.archive (
    id uuid NOT NULL,
    name text NOT NULL,
    priority integer NOT NULL,
    data jsonb,
    state pgboss.job_state NOT NULL,
    retry_limit integer NOT NULL,
    retry_count integer NOT NULL,
    retry_delay integer NOT NULL,
    retry_backoff boolean NOT NULL,
    start_after timestamp with time zone NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval NOT NULL,
    created_on timestamp with time zone NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    archived_on timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE pgboss.job (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state pgboss.job_state DEFAULT 'created'::pgboss.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text
)
PARTITION BY LIST (name);

CREATE TABLE pgboss.j9d325a517e583fa73d6239797f0e1366e0eb6de632d3987be5007942 (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state pgboss.job_state DEFAULT 'created'::pgboss.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    CONSTRAINT cjc CHECK ((name = 'mail'::text))
);

CREATE TABLE pgboss.queue (
    name text NOT NULL,
    policy text,
    retry_limit integer,
    retry_delay integer,
    retry_backoff boolean,
    expire_seconds integer,
    retention_minutes integer,
    dead_letter text,
    partition_name text,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE pgboss.schedule (
    name text NOT NULL,
    cron text NOT NULL,
    timezone text,
    data jsonb,
    options jsonb,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE pgboss.subscription (
    event text NOT NULL,
    name text NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE pgboss.version (
    version integer NOT NULL,
    maintained_on timestamp with time zone,
    cron_on timestamp with time zone,
    monitored_on timestamp with time zone
);

CREATE TABLE public.activity (
    id integer NOT NULL,
    at timestamp with time zone NOT NULL,
    actor text NOT NULL,
    action text NOT NULL,
    booking_id integer,
    detail text
);

ALTER TABLE public.activity ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.activity_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.api_tokens (
    id integer NOT NULL,
    hash text NOT NULL,
    name text NOT NULL,
    remote text,
    created_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone
);

ALTER TABLE public.api_tokens ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.api_tokens_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.attempts (
    key text NOT NULL,
    count integer NOT NULL,
    resets_at timestamp with time zone NOT NULL
);

CREATE TABLE public.bank_accounts (
    id integer NOT NULL,
    brand_id integer NOT NULL,
    code text NOT NULL,
    "position" integer NOT NULL,
    name text NOT NULL,
    currency text NOT NULL,
    bank_name text NOT NULL,
    countries jsonb NOT NULL,
    account_name text NOT NULL,
    account_items jsonb NOT NULL,
    note_html text,
    payment_url text
);

ALTER TABLE public.bank_accounts ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.bank_accounts_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.booking_search (
    booking_id integer NOT NULL,
    segment integer NOT NULL,
    terms tsvector NOT NULL,
    departure_id integer NOT NULL,
    brand_id integer NOT NULL,
    paid bigint NOT NULL,
    late_after date,
    incomplete_places integer NOT NULL
);

CREATE TABLE public.bookings (
    id integer NOT NULL,
    reference text NOT NULL,
    departure_id integer NOT NULL,
    first_name text NOT NULL,
    last_name text NOT NULL,
    class_name text,
    currency text NOT NULL,
    total bigint NOT NULL,
    deposit bigint NOT NULL,
    deposit_due date NOT NULL,
    balance_due date NOT NULL,
    voucher_amount bigint DEFAULT 0 NOT NULL,
    voucher_expires date,
    is_on_hold boolean DEFAULT false NOT NULL,
    is_suspended boolean DEFAULT false NOT NULL,
    hides_extras boolean DEFAULT false NOT NULL,
    waives_card_fee boolean DEFAULT false NOT NULL,
    gets_scheduled_mail boolean DEFAULT true NOT NULL,
    friends text DEFAULT ''::text NOT NULL,
    answers jsonb,
    compensation jsonb,
    imported_cells jsonb,
    created_at timestamp with time zone NOT NULL,
    cancelled_at timestamp with time zone,
    voucher_line_id integer
);

ALTER TABLE public.bookings ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.bookings_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.brand_images (
    name text NOT NULL,
    content_type text NOT NULL,
    content bytea NOT NULL
);

CREATE TABLE public.brands (
    id integer NOT NULL,
    abbr text NOT NULL,
    name text NOT NULL,
    label text NOT NULL,
    fleet_label text NOT NULL,
    guide_label text,
    email text NOT NULL,
    terms_url text,
    advice_url text,
    time_zone text NOT NULL,
    colour text NOT NULL,
    logo_image text,
    background_image text,
    pay_period_weeks integer NOT NULL,
    extras_close_days integer NOT NULL,
    sends_scheduled_mail boolean DEFAULT true NOT NULL,
    card_fee jsonb NOT NULL,
    guest_notes jsonb NOT NULL,
    questions jsonb NOT NULL,
    questions_intro_html text,
    erase_after_days integer
);

ALTER TABLE public.brands ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.brands_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.contact_messages (
    id integer NOT NULL,
    booking_id integer NOT NULL,
    user_id integer NOT NULL,
    sender_name text NOT NULL,
    message text NOT NULL,
    sent_at timestamp with time zone NOT NULL
);

ALTER TABLE public.contact_messages ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.contact_messages_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.creation_keys (
    actor text NOT NULL,
    key text NOT NULL,
    request_hash text NOT NULL,
    booking_id integer NOT NULL
);

CREATE TABLE public.departures (
    id integer NOT NULL,
    route_id integer NOT NULL,
    start_date date NOT NULL,
    duration_days integer NOT NULL,
    boat text DEFAULT ''::text NOT NULL
);

ALTER TABLE public.departures ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.departures_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.disputes (
    stripe_id text NOT NULL,
    booking_id integer NOT NULL,
    amount bigint NOT NULL,
    currency text NOT NULL,
    reason text NOT NULL,
    status text NOT NULL,
    payment_id integer
);

CREATE TABLE public.email_changes (
    user_id integer NOT NULL,
    new_email text NOT NULL,
    link_hashes text[] NOT NULL,
    expires_at timestamp with time zone
);

CREATE TABLE public.extra_dates (
    id integer NOT NULL,
    departure_id integer NOT NULL,
    extra_id integer NOT NULL
);

ALTER TABLE public.extra_dates ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.extra_dates_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.extra_orders (
    id integer NOT NULL,
    extra_date_id integer NOT NULL,
    booking_id integer NOT NULL,
    buyer_id integer NOT NULL,
    status text NOT NULL,
    held_until timestamp with time zone NOT NULL
);

ALTER TABLE public.extra_orders ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.extra_orders_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.extra_seats (
    id integer NOT NULL,
    order_id integer NOT NULL,
    first_name text NOT NULL,
    last_name text NOT NULL,
    passenger_id integer
);

ALTER TABLE public.extra_seats ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.extra_seats_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.extras (
    id integer NOT NULL,
    route_id integer NOT NULL,
    code text NOT NULL,
    name text NOT NULL,
    description text NOT NULL,
    day integer NOT NULL,
    "time" text,
    price bigint NOT NULL,
    currency text NOT NULL,
    capacity integer NOT NULL,
    is_offered boolean DEFAULT true NOT NULL
);

ALTER TABLE public.extras ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.extras_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.installation (
    purpose text NOT NULL
);

CREATE TABLE public.ledger_entries (
    id integer NOT NULL,
    booking_id integer NOT NULL,
    kind text NOT NULL,
    towards text DEFAULT 'trip'::text NOT NULL,
    source text,
    order_id integer,
    amount bigint NOT NULL,
    currency text NOT NULL,
    payer_id integer,
    payer_name text,
    method text NOT NULL,
    description text NOT NULL,
    paid_on date NOT NULL,
    created_at timestamp with time zone NOT NULL,
    reverses_id integer
);

ALTER TABLE public.ledger_entries ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.ledger_entries_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.live_releases (
    remote text NOT NULL,
    release_id text NOT NULL,
    earlier_ids jsonb DEFAULT '[]'::jsonb NOT NULL,
    canary jsonb,
    bundled_id text
);

CREATE TABLE public.passengers (
    id integer NOT NULL,
    booking_id integer NOT NULL,
    is_lead boolean DEFAULT false NOT NULL,
    is_reserved boolean DEFAULT false NOT NULL,
    invited_email text,
    user_id integer,
    accepted_at timestamp with time zone,
    first_name text,
    middle_names text,
    last_name text,
    email text,
    sex text,
    date_of_birth date,
    birth_city text,
    residence_country text,
    nationality text,
    passport_number text,
    passport_expiry date,
    passport_country text,
    phone text,
    occupation text,
    kin_name text,
    kin_relationship text,
    kin_email text,
    kin_phone text,
    has_sailed_before boolean,
    diets jsonb DEFAULT '[]'::jsonb NOT NULL,
    allergies text,
    erased_on date,
    CONSTRAINT passengers_stay_erased CHECK (((erased_on IS NULL) OR (num_nonnulls(passport_number, passport_expiry, passport_country, kin_name, kin_relationship, kin_email, kin_phone) = 0)))
);

ALTER TABLE public.passengers ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.passengers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.password_links (
    hash text NOT NULL,
    user_id integer NOT NULL,
    invited_to integer,
    expires_at timestamp with time zone NOT NULL
);

CREATE TABLE public.payment_attempts (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    booking_id integer NOT NULL,
    user_id integer NOT NULL,
    payer_id integer,
    payer_name text NOT NULL,
    order_id integer,
    description text NOT NULL,
    amount bigint NOT NULL,
    currency text NOT NULL,
    shown_fee bigint NOT NULL,
    status text DEFAULT 'open'::text NOT NULL,
    intent_id text,
    try_key uuid,
    payment_method_id text,
    failure text,
    active_at timestamp with time zone NOT NULL
);

CREATE TABLE public.queued_reminders (
    booking_id integer NOT NULL,
    user_id integer NOT NULL,
    slug text NOT NULL,
    about date NOT NULL,
    queued_on date NOT NULL
);

CREATE TABLE public.refresh_tokens (
    hash text NOT NULL,
    session_id uuid NOT NULL,
    used_at timestamp with time zone,
    retry_key_hash text
);

CREATE TABLE public.refunds (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    booking_id integer NOT NULL,
    payment_id integer NOT NULL,
    amount bigint NOT NULL,
    fee bigint NOT NULL,
    status text NOT NULL,
    origin text NOT NULL,
    stripe_id text,
    idempotency_key text,
    reason text,
    failure text,
    created_at timestamp with time zone NOT NULL
);

CREATE TABLE public.release_failures (
    remote text NOT NULL,
    release_id text NOT NULL,
    kind text NOT NULL,
    count integer NOT NULL,
    message text NOT NULL,
    first_at timestamp with time zone NOT NULL,
    last_at timestamp with time zone NOT NULL
);

CREATE TABLE public.release_files (
    remote text NOT NULL,
    release_id text NOT NULL,
    name text NOT NULL,
    content bytea NOT NULL,
    brotli bytea,
    gzip bytea
);

CREATE TABLE public.release_history (
    id integer NOT NULL,
    remote text NOT NULL,
    release_id text NOT NULL,
    action text NOT NULL,
    detail text,
    actor text NOT NULL,
    at timestamp with time zone NOT NULL
);

ALTER TABLE public.release_history ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.release_history_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.releases (
    remote text NOT NULL,
    id text NOT NULL,
    manifest jsonb NOT NULL,
    published_at timestamp with time zone NOT NULL,
    last_used_at timestamp with time zone NOT NULL,
    rolled_back_at timestamp with time zone
);

CREATE TABLE public.routes (
    id integer NOT NULL,
    brand_id integer NOT NULL,
    name text NOT NULL,
    country text NOT NULL,
    guide_url text,
    start_location text,
    end_location text,
    start_time text,
    end_time text
);

ALTER TABLE public.routes ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.routes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.search_backlog (
    booking_ids integer[] NOT NULL
);

CREATE TABLE public.sessions (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    user_id integer NOT NULL,
    viewed_booking_id integer,
    viewed_by text,
    expires_at timestamp with time zone NOT NULL,
    save_orders jsonb DEFAULT '{}'::jsonb NOT NULL
);

CREATE TABLE public.survey_answers (
    booking_id integer NOT NULL,
    survey_id integer NOT NULL,
    answers jsonb NOT NULL,
    answered_at timestamp with time zone NOT NULL
);

CREATE TABLE public.surveys (
    id integer NOT NULL,
    brand_id integer NOT NULL,
    description text NOT NULL,
    questions jsonb NOT NULL,
    is_current boolean DEFAULT true NOT NULL
);

ALTER TABLE public.surveys ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.surveys_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.template_overrides (
    id integer NOT NULL,
    slug text NOT NULL,
    brand_id integer,
    subject text NOT NULL,
    body text NOT NULL
);

ALTER TABLE public.template_overrides ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.template_overrides_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.users (
    id integer NOT NULL,
    email text NOT NULL,
    first_name text DEFAULT ''::text NOT NULL,
    last_name text DEFAULT ''::text NOT NULL,
    role text DEFAULT 'guest'::text NOT NULL,
    password_hash text,
    last_login_at timestamp with time zone
);

ALTER TABLE public.users ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.users_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.view_as_links (
    hash text NOT NULL,
    booking_id integer NOT NULL,
    admin_name text NOT NULL,
    expires_at timestamp with time zone NOT NULL
);

ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.j9d325a517e583fa73d6239797f0e1366e0eb6de632d3987be5007942 FOR VALUES IN ('mail');

ALTER TABLE ONLY drizzle.__drizzle_migrations ALTER COLUMN id SET DEFAULT nextval('drizzle.__drizzle_migrations_id_seq'::regclass);

INSERT INTO drizzle.__drizzle_migrations VALUES
	(1, 'a23220b496db4f97f98a2ae7d82b3cddbc2bae60b8f201afca2ca5e6aa2b9176', 1798181655393),
	(2, '16432881d7bb6c90dea909a8ce36ef635fffad28b40f4f9d5b6bb07d951f3393', 1798181656397),
	(3, '9872a5eb6838b2661d5428b832f91f4ed2306af1228c31d1e8f0762b3afcfe28', 1798188088072),
	(4, 'b4700cb44da2d27edcc220512315816c3c2e821c9d266d33ff488db49af4438c', 1798188190825),
	(5, 'a4063275ad9c3eaa55b56fe704def3fe12c8dc0c92268626c4391d815370bc7b', 1798188213717),
	(6, '748da8a327ae223a8921f6844fdb3569ed9bcb063a95b500ee1836d8dbdde37f', 1798188373327),
	(7, '2a4280a897d505acdbea0fcc45d2bc78ed76f596a4dfbefeac231277650307cf', 1798188669325),
	(8, 'db39d7a3c78482673fa4e4dc2389ab9d95d5ad38b16126d234e3a365fe6de460', 1798189340697),
	(9, 'bc092b7e2f595b1c12c329ca8ccb673c4abf334010019866b46286004472418f', 1798190294501),
	(10, 'cff1b6241210325469f9d785796bac08b5e4afcb24043bf976f846a30bd55519', 1798192305065);

INSERT INTO pgboss.j9d325a517e583fa73d6239797f0e1366e0eb6de632d3987be5007942 VALUES
	('e9e4b751-a926-4b25-91e6-5b162ba51d25', 'mail', -1, '{"kind": "booking-confirmation", "userId": 1, "bookingId": 1}', 'completed', 1000000, 0, 1, true, '2026-12-25 19:33:02.793554+00', '2026-12-25 19:33:02.974993+00', NULL, NULL, '00:01:30', '2026-12-25 19:33:02.793554+00', '2026-12-25 19:33:03.624763+00', '2027-01-24 19:33:02.793554+00', NULL, NULL, 'standard'),
	('9940a45d-02b5-43e2-bc2a-f42f87056d68', 'mail', -1, '{"kind": "booking-confirmation", "userId": 3, "bookingId": 3}', 'completed', 1000000, 0, 1, true, '2026-12-25 19:33:02.793554+00', '2026-12-25 19:33:02.974993+00', NULL, NULL, '00:01:30', '2026-12-25 19:33:02.793554+00', '2026-12-25 19:33:03.648502+00', '2027-01-24 19:33:02.793554+00', NULL, NULL, 'standard'),
	('f72990df-152a-4deb-9b43-88116bb7ee5d', 'mail', -1, '{"kind": "booking-confirmation", "userId": 4, "bookingId": 4}', 'completed', 1000000, 0, 1, true, '2026-12-25 19:33:02.793554+00', '2026-12-25 19:33:02.974993+00', NULL, NULL, '00:01:30', '2026-12-25 19:33:02.793554+00', '2026-12-25 19:33:03.643685+00', '2027-01-24 19:33:02.793554+00', NULL, NULL, 'standard'),
	('1935dc62-07b7-448e-a5f9-2bc1c5b2057b', 'mail', 0, '{"kind": "invitation", "email": "crew@example.com", "bookingId": 1, "passengerId": 5}', 'completed', 1000000, 0, 1, true, '2026-12-25 19:33:04.737581+00', '2026-12-25 19:33:04.903222+00', NULL, NULL, '00:01:30', '2026-12-25 19:33:04.737581+00', '2026-12-25 19:33:05.133559+00', '2027-01-24 19:33:04.737581+00', NULL, NULL, 'standard'),
	('ca07371c-e1b6-4afc-9ac2-a58636b94914', 'mail', 0, '{"kind": "invitation", "email": "invited@example.com", "bookingId": 1, "passengerId": 6}', 'completed', 1000000, 0, 1, true, '2026-12-25 19:33:05.580897+00', '2026-12-25 19:33:05.979196+00', NULL, NULL, '00:01:30', '2026-12-25 19:33:05.580897+00', '2026-12-25 19:33:06.172994+00', '2027-01-24 19:33:05.580897+00', NULL, NULL, 'standard'),
	('12785f2f-182a-49ae-974d-c981ac0c49e6', 'mail', 0, '{"kind": "payment-receipt", "userId": 1, "paymentId": 3}', 'completed', 1000000, 0, 1, true, '2026-12-25 19:33:06.654883+00', '2026-12-25 19:33:07.009587+00', NULL, NULL, '00:01:30', '2026-12-25 19:33:06.654883+00', '2026-12-25 19:33:07.181586+00', '2027-01-24 19:33:06.654883+00', NULL, NULL, 'standard'),
	('cf33c7b9-f1bb-4461-bf1e-fcefcc0074d9', 'mail', 1, '{"kind": "password-reset", "userId": 3}', 'retry', 1000000, 0, 1, true, '2026-12-25 19:33:09.676402+00', '2026-12-25 19:33:07.590936+00', NULL, NULL, '00:01:30', '2026-12-25 19:33:07.239297+00', NULL, '2027-01-24 19:33:07.239297+00', '{"cause": "421 Closed"}', NULL, 'standard'),
	('237bc39f-2804-427f-8b44-1f2aacec4fc0', 'mail', 0, '{"kind": "payment-receipt", "userId": 1, "paymentId": 4}', 'created', 1000000, 0, 1, true, '2026-12-25 19:33:08.09979+00', NULL, NULL, NULL, '00:01:30', '2026-12-25 19:33:08.09979+00', NULL, '2027-01-24 19:33:08.09979+00', NULL, NULL, 'standard'),
	('afe69943-2113-465e-939c-b0765a50adcc', 'mail', 0, '{"kind": "refund-notice", "userId": 1, "refundId": "56b3e3f5-960e-448e-8e1d-f73bbe79495e", "hasFailed": false}', 'created', 1000000, 0, 1, true, '2026-12-25 19:33:08.40155+00', NULL, NULL, NULL, '00:01:30', '2026-12-25 19:33:08.40155+00', NULL, '2027-01-24 19:33:08.40155+00', NULL, NULL, 'standard'),
	('259589ba-efdb-4221-ae4b-1ebb4380ecb9', 'mail', 0, '{"kind": "payment-receipt", "userId": 5, "paymentId": 6}', 'created', 1000000, 0, 1, true, '2026-12-25 19:33:08.628546+00', NULL, NULL, NULL, '00:01:30', '2026-12-25 19:33:08.628546+00', NULL, '2027-01-24 19:33:08.628546+00', NULL, NULL, 'standard'),
	('b3c7a9b5-5cc7-4daa-a5d9-9fdb81ec0c03', 'mail', 0, '{"kind": "payment-receipt", "userId": 1, "paymentId": 7}', 'created', 1000000, 0, 1, true, '2026-12-25 19:33:09.014501+00', NULL, NULL, NULL, '00:01:30', '2026-12-25 19:33:09.014501+00', NULL, '2027-01-24 19:33:09.014501+00', NULL, NULL, 'standard'),
	('c8e61921-56a6-4bf8-a808-25a834bc0ec0', 'mail', 0, '{"kind": "extra-ticket", "extra": {"id": 1, "day": 4, "date": "2028-06-20", "name": "Village cooking class", "time": "11:00", "price": 5250, "booked": 2, "dateId": 1, "capacity": 12, "currency": "EUR", "isClosed": false, "closeDays": 10, "isOffered": true, "purchases": [{"id": 1, "lastName": "Marsh", "firstName": "Lena"}, {"id": 2, "lastName": "Marsh", "firstName": "Mia"}], "description": "Cook lunch with a family on Sifnos, then eat it."}, "userId": 1, "bookingId": 1}', 'created', 1000000, 0, 1, true, '2026-12-25 19:33:09.207423+00', NULL, NULL, NULL, '00:01:30', '2026-12-25 19:33:09.207423+00', NULL, '2027-01-24 19:33:09.207423+00', NULL, NULL, 'standard'),
	('7669ef84-e7ec-4d24-87e1-b382ff86553e', 'mail', 0, '{"kind": "bank-details", "userId": 1, "account": {"id": 1, "code": "EU", "name": "Euro account", "brandId": 1, "bankName": "Example Harbour Bank", "currency": "EUR", "noteHtml": "<p>Quote your <em>booking reference</em>.</p>", "position": 0, "countries": ["GR", "DE", "FR", "ESCN", "OTHERS"], "paymentUrl": null, "accountName": "Meltemi Sails", "accountItems": [{"name": "IBAN", "value": "GR00 0000 0000 0000 0000 0000 000"}, {"name": "BIC", "value": "EXAMGRAA"}]}, "bookingId": 1}', 'created', 1000000, 0, 1, true, '2026-12-25 19:33:09.238843+00', NULL, NULL, NULL, '00:01:30', '2026-12-25 19:33:09.238843+00', NULL, '2027-01-24 19:33:09.238843+00', NULL, NULL, 'standard'),
	('06d746c8-fb7a-4d6f-957b-9f54d527752a', 'mail', 0, '{"kind": "contact-message", "messageId": 1}', 'created', 1000000, 0, 1, true, '2026-12-25 19:33:09.277164+00', NULL, NULL, NULL, '00:01:30', '2026-12-25 19:33:09.277164+00', NULL, '2027-01-24 19:33:09.277164+00', NULL, NULL, 'standard'),
	('dde01ff2-901a-474f-b9c3-1c54ba93aca7', 'mail', 1, '{"kind": "confirm-email", "userId": 1, "newEmail": "new@example.com"}', 'created', 1000000, 0, 1, true, '2026-12-25 19:33:09.306621+00', NULL, NULL, NULL, '00:01:30', '2026-12-25 19:33:09.306621+00', NULL, '2027-01-24 19:33:09.306621+00', NULL, NULL, 'standard'),
	('5f6097dc-65b1-4c62-8f75-9578c2cb4cb6', 'mail', 0, '{"kind": "invitation", "email": "late@example.com", "bookingId": 1, "passengerId": 8}', 'created', 1000000, 0, 1, true, '2026-12-25 19:33:09.344494+00', NULL, NULL, NULL, '00:01:30', '2026-12-25 19:33:09.344494+00', NULL, '2027-01-24 19:33:09.344494+00', NULL, NULL, 'standard'),
	('40906552-19f3-4491-8c90-5ec19e3e8aed', 'mail', -1, '{"kind": "booking-confirmation", "userId": 3, "bookingId": 3}', 'created', 1000000, 0, 1, true, '2026-12-25 19:33:09.451613+00', NULL, NULL, NULL, '00:01:30', '2026-12-25 19:33:09.451613+00', NULL, '2027-01-24 19:33:09.451613+00', NULL, NULL, 'standard');

INSERT INTO pgboss.queue VALUES
	('mail', 'standard', 1000000, 1, true, 90, 43200, NULL, 'j9d325a517e583fa73d6239797f0e1366e0eb6de632d3987be5007942', '2026-12-25 19:33:02.363467+00', '2026-12-25 19:33:02.363467+00');

INSERT INTO pgboss.version VALUES
	(24, NULL, NULL, NULL);

INSERT INTO public.activity OVERRIDING SYSTEM VALUE VALUES
	(1, '2028-01-10 12:00:00+00', 'token 1 (admin-token file)', 'import-catalogue', NULL, 'MS'),
	(2, '2028-01-10 12:00:00+00', 'token 1 (admin-token file)', 'import-bookings', NULL, '4 created, 0 updated'),
	(3, '2028-01-10 12:00:00+00', 'token 1 (admin-token file)', 'save-template', NULL, 'passenger-booking-link-pop for every brand'),
	(4, '2028-01-10 12:00:00+00', 'token 1 (admin-token file)', 'release', NULL, 'deploy summary one'),
	(5, '2028-01-10 12:00:00+00', 'token 1 (admin-token file)', 'release', NULL, 'deploy summary two'),
	(6, '2028-01-10 12:00:00+00', 'token 1 (admin-token file)', 'release', NULL, 'rollback summary one, from two'),
	(7, '2028-01-10 12:00:00+00', 'token 1 (admin-token file)', 'cancel-booking', 4, NULL),
	(8, '2028-01-10 12:00:00+00', 'token 1 (admin-token file)', 'voucher', 1, '€100.00 from MS-1 to MS-1'),
	(9, '2028-01-10 12:00:00+00', 'token 1 (admin-token file)', 'refund', 1, '€50.00 of payment 4'),
	(10, '2028-01-10 12:00:00+00', 'token 1 (admin-token file)', 'payment', 1, '€125.25, Bank transfer'),
	(11, '2028-01-10 12:00:00+00', 'token 1 (admin-token file)', 'resend-link', 3, 'To held@example.com'),
	(12, '2028-01-10 12:00:00+00', 'token 1 (admin-token file)', 'create-token', NULL, 'Token 2 (Reports), with an admin''s rights');

INSERT INTO public.api_tokens OVERRIDING SYSTEM VALUE VALUES
	(1, 'tj8WkqX7ske1JjpHXsBCr-T46cN1EDbc39fmQXH2bLk', 'admin-token file', NULL, '2028-01-10 12:00:00+00', NULL),
	(2, 'AFbW2UYBthomLeaGeHBso_KCUvw4aLv6oLDPiGXDito', 'Reports', NULL, '2028-01-10 12:00:00+00', NULL);

INSERT INTO public.attempts VALUES
	('invite-address:UXBnYZ5uSFeSRY1l5CwGgk8JzE7kcLd3xMnhiBls-C0', 1, '2028-01-10 13:00:00+00'),
	('invite-address:l0tYKLmwEB7T7jH9GKp0E-ulsfkYkbprCXHQ7t9KKr0', 1, '2028-01-10 13:00:00+00'),
	('reset:sIJX22RQpWb_JM0J3lRZRus_vgpawbX80o0il4652nM', 1, '2028-01-10 13:00:00+00'),
	('card:a4ayc_80_OGda4BO_1o_V0etpOqiLx1JwB5S3beHW0s', 0, '2028-01-10 13:00:00+00'),
	('ticket:a4ayc_80_OGda4BO_1o_V0etpOqiLx1JwB5S3beHW0s', 1, '2028-01-10 13:00:00+00'),
	('bank-details:a4ayc_80_OGda4BO_1o_V0etpOqiLx1JwB5S3beHW0s', 1, '2028-01-10 13:00:00+00'),
	('contact:a4ayc_80_OGda4BO_1o_V0etpOqiLx1JwB5S3beHW0s', 1, '2028-01-10 13:00:00+00'),
	('change-email:a4ayc_80_OGda4BO_1o_V0etpOqiLx1JwB5S3beHW0s', 1, '2028-01-10 13:00:00+00'),
	('invite-address:GyRbiAdwtXc_ic3fcSYKDBCaMZNq_Q3xi8Q9EOROx6E', 1, '2028-01-10 13:00:00+00'),
	('invite:a4ayc_80_OGda4BO_1o_V0etpOqiLx1JwB5S3beHW0s', 3, '2028-01-10 13:00:00+00'),
	('card:7y0SfeN7lCuq0GFF5UsMYZofIjJ7LrvPvsePVWSv450', 1, '2028-01-10 13:00:00+00');

INSERT INTO public.bank_accounts OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 'EU', 0, 'Euro account', 'EUR', 'Example Harbour Bank', '["GR", "DE", "FR", "ESCN", "OTHERS"]', 'Meltemi Sails', '[{"name": "IBAN", "value": "GR00 0000 0000 0000 0000 0000 000"}, {"name": "BIC", "value": "EXAMGRAA"}]', '<p>Quote your <em>booking reference</em>.</p>', NULL);

INSERT INTO public.booking_search VALUES
	(3, 0, '''0:com'' ''0:examplecom'' ''0:heldexamplecom'' ''0:hugo'' ''0:lindqvist'' ''0:ms3''', 1, 1, 0, NULL, 0),
	(2, 0, '''0:com'' ''0:examplecom'' ''0:leadexamplecom'' ''0:lena'' ''0:marsh'' ''0:ms2''', 2, 1, 95000, NULL, 0),
	(4, 0, '''0:com'' ''0:examplecom'' ''0:kiri'' ''0:lateexamplecom'' ''0:ms4'' ''0:paewai''', 2, 1, 0, NULL, 0),
	(1, 0, '''0:com'' ''0:crewexamplecom'' ''0:duric'' ''0:examplecom'' ''0:invitedexamplecom'' ''0:kiri'' ''0:lateexamplecom'' ''0:leadexamplecom'' ''0:lena'' ''0:lucja'' ''0:marsh'' ''0:mia'' ''0:miaexamplecom'' ''0:ms1'' ''0:paewai'' ''0:ζωη'' ''0:παππα''', 1, 1, 97575, '2028-01-17', 3);

INSERT INTO public.bookings OVERRIDING SYSTEM VALUE VALUES
	(2, 'MS-2', 2, 'Lena', 'Marsh', NULL, 'EUR', 95000, 25000, '2028-01-17', '2028-06-24', 0, NULL, false, false, false, false, true, '', NULL, NULL, '{"paid": 95000, "brand": "MS", "email": "lead@example.com", "route": "Corfu Round Trip", "on_hold": null, "currency": "EUR", "last_name": "Marsh", "reference": "MS-2", "first_name": "Lena", "passengers": 1, "start_date": "2028-08-05", "total_cost": 95000, "deposit_min": 25000, "total_voucher": null, "trip_duration": 7, "default_due_date": "2028-06-24", "default_deposit_due": "2028-01-17", "expire_voucher_date": null}', '2028-01-10 12:00:00+00', NULL, NULL),
	(3, 'MS-3', 1, 'Hugo', 'Lindqvist', NULL, 'EUR', 210000, 50000, '2028-01-17', '2028-05-06', 50000, '2029-01-01', true, false, false, false, true, '', NULL, NULL, '{"paid": 0, "brand": "MS", "email": "held@example.com", "route": "Athens to Naxos", "on_hold": true, "currency": "EUR", "last_name": "Lindqvist", "reference": "MS-3", "first_name": "Hugo", "passengers": 2, "start_date": "2028-06-17", "total_cost": 210000, "deposit_min": 50000, "total_voucher": 50000, "trip_duration": 7, "default_due_date": "2028-05-06", "default_deposit_due": "2028-01-17", "expire_voucher_date": "2029-01-01"}', '2028-01-10 12:00:00+00', NULL, NULL),
	(4, 'MS-4', 2, 'Kiri', 'Paewai', NULL, 'EUR', 180000, 45000, '2028-01-17', '2028-06-24', 0, NULL, false, false, false, false, true, '', NULL, NULL, '{"paid": 0, "brand": "MS", "email": "late@example.com", "route": "Corfu Round Trip", "on_hold": null, "currency": "EUR", "last_name": "Paewai", "reference": "MS-4", "first_name": "Kiri", "passengers": 2, "start_date": "2028-08-05", "total_cost": 180000, "deposit_min": 45000, "total_voucher": null, "trip_duration": 7, "default_due_date": "2028-06-24", "default_deposit_due": "2028-01-17", "expire_voucher_date": null}', '2028-01-10 12:00:00+00', '2028-01-10 12:00:00+00', NULL),
	(1, 'MS-1', 1, 'Lena', 'Marsh', NULL, 'EUR', 400000, 100000, '2028-01-17', '2028-05-06', 10000, '2029-01-01', false, false, false, false, true, '', '{"pace": "easy"}', NULL, '{"paid": 50050, "brand": "MS", "email": "lead@example.com", "route": "Athens to Naxos", "on_hold": null, "currency": "EUR", "last_name": "Marsh", "reference": "MS-1", "first_name": "Lena", "passengers": 5, "start_date": "2028-06-17", "total_cost": 400000, "deposit_min": 100000, "total_voucher": 10000, "trip_duration": 7, "default_due_date": "2028-05-06", "default_deposit_due": "2028-01-17", "expire_voucher_date": "2029-01-01"}', '2028-01-10 12:00:00+00', NULL, 3);

INSERT INTO public.brand_images VALUES
	('900fbe934249ad120004.svg', 'image/svg+xml', '\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222f3e');

INSERT INTO public.brands OVERRIDING SYSTEM VALUE VALUES
	(1, 'MS', 'Meltemi Sails', 'Island sailing', 'Yacht', 'Route guide', 'hello@meltemi-sails.example', 'https://meltemi-sails.example/terms', 'https://meltemi-sails.example/travel-advice', 'Europe/Athens', '#17556e', '900fbe934249ad120004.svg', '900fbe934249ad120004.svg', 6, 10, true, '{"basisPoints": 180, "exemptCountries": ["AT", "BE", "BG", "CY", "CZ", "DE", "DK", "EE", "ES", "FI", "FR", "GB", "GR", "HR", "HU", "IE", "IS", "IT", "LI", "LT", "LU", "LV", "MT", "NL", "NO", "PL", "PT", "RO", "SE", "SI", "SK", "AX", "GF", "GP", "MF", "MQ", "RE", "YT"]}', '[{"text": "Bring a soft bag: cabins have no room for suitcases.", "isShown": true}, {"text": "The east pontoon is closed in April.", "isShown": false}]', '[{"id": "pace", "text": "What pace suits your crew?", "options": [{"code": "easy", "text": "Long swims, short hops"}, {"code": "keen", "text": "As much sailing as we can get"}]}]', '<p>Help us choose <strong>your skipper</strong>.</p>', NULL);

INSERT INTO public.contact_messages OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 1, 'Lena Marsh', 'May we bring a guitar?', '2028-01-10 12:00:00+00');

INSERT INTO public.departures OVERRIDING SYSTEM VALUE VALUES
	(1, 1, '2028-06-17', 7, ''),
	(2, 2, '2028-08-05', 7, '');

INSERT INTO public.email_changes VALUES
	(1, 'new@example.com', '{}', NULL);

INSERT INTO public.extra_dates OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 1);

INSERT INTO public.extra_orders OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 1, 1, 'paid', '2028-01-10 12:15:00+00');

INSERT INTO public.extra_seats OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 'Lena', 'Marsh', NULL),
	(2, 1, 'Mia', 'Marsh', NULL);

INSERT INTO public.extras OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 'cooking', 'Village cooking class', 'Cook lunch with a family on Sifnos, then eat it.', 4, '11:00', 5250, 'EUR', 12, true);

INSERT INTO public.installation VALUES
	('production');

INSERT INTO public.ledger_entries OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 'opening', 'trip', NULL, NULL, 50050, 'EUR', 1, NULL, 'Opening balance', 'Paid before the booking was imported', '2028-01-10', '2028-01-10 12:00:00+00', NULL),
	(2, 2, 'opening', 'trip', NULL, NULL, 95000, 'EUR', 2, NULL, 'Opening balance', 'Paid before the booking was imported', '2028-01-10', '2028-01-10 12:00:00+00', NULL),
	(3, 1, 'voucher', 'trip', 'office:1:bee4d367-e5a3-472d-a9e3-e494e9f6dfed', NULL, 10000, 'EUR', 1, 'Lena Marsh', 'Voucher', 'Travel credit from MS-1', '2028-01-10', '2028-01-10 12:00:00+00', NULL),
	(4, 1, 'payment', 'trip', 'pi_241988838556814f75ef7609', NULL, 30000, 'EUR', 1, 'Lena Marsh', 'Card', 'Deposit', '2028-01-10', '2028-01-10 12:00:00+00', NULL),
	(5, 1, 'refund', 'trip', '56b3e3f5-960e-448e-8e1d-f73bbe79495e', NULL, -5000, 'EUR', 1, 'Lena Marsh', 'Card', 'Refund: Deposit', '2028-01-10', '2028-01-10 12:00:00+00', NULL),
	(6, 1, 'payment', 'trip', 'office:1:3b577843-5167-421d-8f0c-7ad44722b958', NULL, 12525, 'EUR', 5, 'Łucja Đurić', 'Bank transfer', 'Payment received', '2028-01-10', '2028-01-10 12:00:00+00', NULL),
	(7, 1, 'payment', 'extra', 'pi_060f1e04f13a482df8b3704a', 1, 10500, 'EUR', 1, 'Lena Marsh', 'Card', 'Village cooking class (2 guests)', '2028-01-10', '2028-01-10 12:00:00+00', NULL);

INSERT INTO public.live_releases VALUES
	('summary', 'one', '[]', NULL, NULL);

INSERT INTO public.passengers OVERRIDING SYSTEM VALUE VALUES
	(3, 3, true, false, NULL, 3, NULL, 'Hugo', NULL, 'Lindqvist', 'held@example.com', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '[]', NULL, NULL),
	(4, 4, true, false, NULL, 4, NULL, 'Kiri', NULL, 'Paewai', 'late@example.com', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '[]', NULL, NULL),
	(9, 3, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '[]', NULL, NULL),
	(10, 4, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '[]', NULL, NULL),
	(1, 1, true, false, NULL, 1, '2028-01-10 12:00:00+00', 'Lena', NULL, 'Marsh', 'lead@example.com', 'female', '1991-05-14', 'Łódź', 'GB', 'PL', '012345678', NULL, NULL, '+447700900101', NULL, 'Peter O''Dea', NULL, NULL, NULL, NULL, '["Vegetarian"]', 'Nuts', NULL),
	(7, 1, false, false, NULL, NULL, NULL, 'Mia', NULL, 'Marsh', 'mia@example.com', 'female', '2019-02-28', 'Łódź', 'GB', 'PL', 'CH1', NULL, NULL, '+447700900101', NULL, NULL, NULL, NULL, NULL, NULL, '[]', NULL, NULL),
	(5, 1, false, false, 'crew@example.com', 5, '2028-01-10 12:00:00+00', 'Łucja', NULL, 'Đurić', 'crew@example.com', NULL, NULL, NULL, NULL, 'HR', 'CR7720002', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '[]', NULL, NULL),
	(6, 1, false, false, 'invited@example.com', 6, NULL, 'Ζωή', NULL, 'Παππά', 'invited@example.com', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '[]', NULL, NULL),
	(2, 2, true, false, NULL, 1, '2028-01-10 12:00:00+00', 'Lena', NULL, 'Marsh', 'lead@example.com', 'female', '1991-05-14', 'Łódź', 'GB', 'PL', '012345678', NULL, NULL, '+447700900101', NULL, NULL, NULL, NULL, NULL, NULL, '[]', NULL, NULL),
	(8, 1, false, false, 'late@example.com', 4, NULL, 'Kiri', NULL, 'Paewai', 'late@example.com', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '[]', NULL, NULL);

INSERT INTO public.password_links VALUES
	('4yeh3Gf_IvMF1pbY13MsbgIHSAvFzpPtoE0KWW0_NY0', 4, NULL, '2028-01-24 12:00:00+00'),
	('z2XT4Rb_4v0_fRgDHjA_G_f9JHgsBEJr5WZt_sHycTw', 6, 1, '2028-01-24 12:00:00+00'),
	('nDC8sIXHLARae9DksLeXvWXxZd02afOU6hVE9mvY44w', 3, NULL, '2028-01-10 14:00:00+00');

INSERT INTO public.payment_attempts VALUES
	('a557aec3-b9a7-49e7-a21b-a315f795d831', 1, 1, 1, 'Lena Marsh', NULL, 'Deposit', 30000, 'EUR', 0, 'paid', 'pi_241988838556814f75ef7609', '8f0fbed6-c8cd-4139-9004-9042c0ffc3fc', 'pm_card_de', NULL, '2028-01-10 12:00:00+00'),
	('28696285-0863-408c-a85c-b64db26b880e', 1, 1, 1, 'Lena Marsh', 1, 'Village cooking class (2 guests)', 10500, 'EUR', 0, 'paid', 'pi_060f1e04f13a482df8b3704a', '9c981074-588c-4cde-aff0-fa70e31c2eb6', 'pm_card_de', NULL, '2028-01-10 12:00:00+00'),
	('b4b4e4e1-c3d7-4fd2-8969-23e1489a501d', 1, 5, 5, 'Łucja Đurić', NULL, 'Trip payment', 20000, 'EUR', 0, 'authenticating', 'pi_292100c19293558740f4c05f', '5b9afaea-f221-4822-b11f-4a454b8378a9', 'pm_card_authenticationRequired', NULL, '2028-01-10 12:00:00+00');

INSERT INTO public.refresh_tokens VALUES
	('vTdQpZ0jChocEPcRPYtryT1q3w1xfYFLq4lxuYLk3NQ', '2ac82af1-e403-42cc-96df-45361c1a1353', NULL, NULL),
	('JORD3Fg2r6IPNlBx3XF1Zd1NDSjopXdcLHk2fA5rJGs', '54e6c571-d344-467c-9e6e-ba61397744c2', NULL, NULL),
	('xndbujhF-R4NOJdO-Hc0V5rG_8Pn98JQAb8B_afXRTI', '910b24ec-4085-4284-ae96-72868420ae3d', NULL, NULL),
	('XzosiGUukj52NTPGi5SlTx3xFt349i5wgnJBMVCUwO0', 'de8a0573-96f1-4ec4-8805-e7c6d639c460', NULL, NULL),
	('onzHq9AlID4ou0xV0bEYVbN2hokOEU6WXY9GZG_QcSM', '97e93aac-965f-4357-be23-57c960ad6746', NULL, NULL),
	('Dz7pTuChix6L5NMy47s-fn7NcHNKolXBeqdUWqyRRLo', '58a0f64a-a54e-4cb9-9f42-90913a4e3631', NULL, NULL),
	('SgURM1YrE0PELf7KAUZvq-PJqVwLef_mYj0WuOqQ610', 'acbd058f-1235-41c9-8e98-854c5c3451d6', NULL, NULL);

INSERT INTO public.refunds VALUES
	('56b3e3f5-960e-448e-8e1d-f73bbe79495e', 1, 4, 5000, 0, 'succeeded', 'office', 're_ef25e123b5267e348c51d416', 'fdc6e7c8-e8cb-478c-9f48-fb0e9a1603e9', NULL, NULL, '2028-01-10 12:00:00+00');

INSERT INTO public.release_files VALUES
	('summary', 'one', 'entry.js', '\x737461727428226f6e652229', '\x8b0580737461727428226f6e65222903', '\x1f8b08000000000002032b2e492c2ad150cacf4b55d2040080cb21730c000000'),
	('summary', 'two', 'entry.js', '\x7374617274282274776f2229', '\x8b05807374617274282274776f222903', '\x1f8b08000000000002032b2e492c2ad1502a29cf57d20400d0f097440c000000');

INSERT INTO public.release_history OVERRIDING SYSTEM VALUE VALUES
	(1, 'summary', 'one', 'deploy', NULL, 'token 1 (admin-token file)', '2028-01-10 12:00:00+00'),
	(2, 'summary', 'two', 'deploy', NULL, 'token 1 (admin-token file)', '2028-01-10 12:00:00+00'),
	(3, 'summary', 'one', 'rollback', 'from two', 'token 1 (admin-token file)', '2028-01-10 12:00:00+00');

INSERT INTO public.releases VALUES
	('summary', 'one', '{"id": "one", "entry": "entry.js", "files": {"entry.js": "sha384-Omwpu1lqDgg+Pw6YT8bvcuImfseayX+a2qtfwsTTtNsc2/9thrcEvM4mLf/xhb95"}, "format": 1, "mounts": [], "remote": "summary", "exposes": {"./Summary": []}, "provides": {}, "requires": {}, "container": "summary_one"}', '2028-01-10 12:00:00+00', '2028-01-10 12:00:00+00', NULL),
	('summary', 'two', '{"id": "two", "entry": "entry.js", "files": {"entry.js": "sha384-zKq8HsHfGovLJxQCCAwG2xhrr5hQxo8uXe8hhJztexkMMkGii4WbYP696E9qslIh"}, "format": 1, "mounts": [], "remote": "summary", "exposes": {"./Summary": []}, "provides": {}, "requires": {}, "container": "summary_two"}', '2028-01-10 12:00:00+00', '2028-01-10 12:00:00+00', '2028-01-10 12:00:00+00');

INSERT INTO public.routes OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 'Athens to Naxos', 'Greece', 'https://meltemi-sails.example/guides/athens-to-naxos', 'Alimos Marina', 'Naxos harbour', '15:00', '09:00'),
	(2, 1, 'Corfu Round Trip', 'Greece', NULL, NULL, NULL, NULL, NULL);

INSERT INTO public.sessions VALUES
	('2ac82af1-e403-42cc-96df-45361c1a1353', 1, NULL, NULL, '2028-02-09 12:00:00+00', '{}'),
	('54e6c571-d344-467c-9e6e-ba61397744c2', 1, NULL, NULL, '2028-02-09 12:00:00+00', '{}'),
	('910b24ec-4085-4284-ae96-72868420ae3d', 3, NULL, NULL, '2028-02-09 12:00:00+00', '{}'),
	('de8a0573-96f1-4ec4-8805-e7c6d639c460', 3, NULL, NULL, '2028-02-09 12:00:00+00', '{}'),
	('97e93aac-965f-4357-be23-57c960ad6746', 5, NULL, NULL, '2028-02-09 12:00:00+00', '{}'),
	('58a0f64a-a54e-4cb9-9f42-90913a4e3631', 5, NULL, NULL, '2028-02-09 12:00:00+00', '{}'),
	('acbd058f-1235-41c9-8e98-854c5c3451d6', 1, NULL, NULL, '2028-02-09 12:00:00+00', '{}');

INSERT INTO public.survey_answers VALUES
	(1, 1, '[{"choices": [{"text": "", "optionId": 1}], "questionId": 1}, {"choices": [{"text": "", "optionId": 3}], "questionId": 2}]', '2028-01-10 12:00:00+00');

INSERT INTO public.surveys OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 'Two quick questions before you start.', '[{"id": 1, "text": "How did you hear about us?", "options": [{"id": 1, "text": "From a friend", "isOpen": false}, {"id": 2, "text": "Somewhere else", "isOpen": true}], "allowsMany": false}, {"id": 2, "text": "What are you looking forward to?", "options": [{"id": 3, "text": "The sailing", "isOpen": false}, {"id": 4, "text": "The food", "isOpen": false}], "allowsMany": true}]', true);

INSERT INTO public.template_overrides OVERRIDING SYSTEM VALUE VALUES
	(1, 'passenger-booking-link-pop', NULL, 'Come aboard', '<p>Join {{leadName}}.</p>');

INSERT INTO public.users OVERRIDING SYSTEM VALUE VALUES
	(4, 'late@example.com', 'Kiri', 'Paewai', 'guest', NULL, NULL),
	(3, 'held@example.com', 'Hugo', 'Lindqvist', 'guest', '$argon2id$v=19$m=19456,t=2,p=1$pbnjkwDnB+QOr/R/gzL8Dg$ZQ28ATbk3MtZZpKbE7xJ51Ft1wlOzMB9rcicp8zs1A0', '2028-01-10 12:00:00+00'),
	(5, 'crew@example.com', 'Łucja', 'Đurić', 'guest', '$argon2id$v=19$m=19456,t=2,p=1$b0B2HmqXHVvEg5WpLgxJQQ$b5ZkOfwZeDeRev7sDZtZEfb0QuwOFC7a4D4ffQmv+38', '2028-01-10 12:00:00+00'),
	(6, 'invited@example.com', 'Ζωή', 'Παππά', 'guest', NULL, NULL),
	(1, 'lead@example.com', 'Lena', 'Marsh', 'guest', '$argon2id$v=19$m=19456,t=2,p=1$Dig/kbbeFBfarQrLzR5gGA$qNQjd2jimSPT3Ch0pcqM4zJAQys3CpgA3iYFaSu3n6I', '2028-01-10 12:00:00+00');

SELECT pg_catalog.setval('drizzle.__drizzle_migrations_id_seq', 10, true);

SELECT pg_catalog.setval('public.activity_id_seq', 12, true);

SELECT pg_catalog.setval('public.api_tokens_id_seq', 2, true);

SELECT pg_catalog.setval('public.bank_accounts_id_seq', 1, true);

SELECT pg_catalog.setval('public.bookings_id_seq', 4, true);

SELECT pg_catalog.setval('public.brands_id_seq', 1, true);

SELECT pg_catalog.setval('public.contact_messages_id_seq', 1, true);

SELECT pg_catalog.setval('public.departures_id_seq', 2, true);

SELECT pg_catalog.setval('public.extra_dates_id_seq', 1, true);

SELECT pg_catalog.setval('public.extra_orders_id_seq', 1, true);

SELECT pg_catalog.setval('public.extra_seats_id_seq', 2, true);

SELECT pg_catalog.setval('public.extras_id_seq', 1, true);

SELECT pg_catalog.setval('public.ledger_entries_id_seq', 7, true);

SELECT pg_catalog.setval('public.passengers_id_seq', 10, true);

SELECT pg_catalog.setval('public.release_history_id_seq', 3, true);

SELECT pg_catalog.setval('public.routes_id_seq', 2, true);

SELECT pg_catalog.setval('public.surveys_id_seq', 1, true);

SELECT pg_catalog.setval('public.template_overrides_id_seq', 1, true);

SELECT pg_catalog.setval('public.users_id_seq', 7, true);

ALTER TABLE ONLY drizzle.__drizzle_migrations
    ADD CONSTRAINT __drizzle_migrations_pkey PRIMARY KEY (id);

ALTER TABLE ONLY pgboss.archive
    ADD CONSTRAINT archive_pkey PRIMARY KEY (name, id);

ALTER TABLE ONLY pgboss.job
    ADD CONSTRAINT job_pkey PRIMARY KEY (name, id);

ALTER TABLE ONLY pgboss.j9d325a517e583fa73d6239797f0e1366e0eb6de632d3987be5007942
    ADD CONSTRAINT j9d325a517e583fa73d6239797f0e1366e0eb6de632d3987be5007942_pkey PRIMARY KEY (name, id);

ALTER TABLE ONLY pgboss.queue
    ADD CONSTRAINT queue_pkey PRIMARY KEY (name);

ALTER TABLE ONLY pgboss.schedule
    ADD CONSTRAINT schedule_pkey PRIMARY KEY (name);

ALTER TABLE ONLY pgboss.subscription
    ADD CONSTRAINT subscription_pkey PRIMARY KEY (event, name);

ALTER TABLE ONLY pgboss.version
    ADD CONSTRAINT version_pkey PRIMARY KEY (version);

ALTER TABLE ONLY public.activity
    ADD CONSTRAINT activity_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.api_tokens
    ADD CONSTRAINT api_tokens_hash_unique UNIQUE (hash);

ALTER TABLE ONLY public.api_tokens
    ADD CONSTRAINT api_tokens_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_pkey PRIMARY KEY (key);

ALTER TABLE ONLY public.bank_accounts
    ADD CONSTRAINT "bank_accounts_brandId_code_unique" UNIQUE (brand_id, code);

ALTER TABLE ONLY public.bank_accounts
    ADD CONSTRAINT bank_accounts_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.booking_search
    ADD CONSTRAINT booking_search_pkey PRIMARY KEY (booking_id);

ALTER TABLE ONLY public.bookings
    ADD CONSTRAINT bookings_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.bookings
    ADD CONSTRAINT bookings_reference_unique UNIQUE (reference);

ALTER TABLE ONLY public.brand_images
    ADD CONSTRAINT brand_images_pkey PRIMARY KEY (name);

ALTER TABLE ONLY public.brands
    ADD CONSTRAINT brands_abbr_unique UNIQUE (abbr);

ALTER TABLE ONLY public.brands
    ADD CONSTRAINT brands_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.contact_messages
    ADD CONSTRAINT contact_messages_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.creation_keys
    ADD CONSTRAINT creation_keys_actor_key_pk PRIMARY KEY (actor, key);

ALTER TABLE ONLY public.departures
    ADD CONSTRAINT departures_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.departures
    ADD CONSTRAINT "departures_routeId_startDate_durationDays_boat_unique" UNIQUE (route_id, start_date, duration_days, boat);

ALTER TABLE ONLY public.disputes
    ADD CONSTRAINT disputes_pkey PRIMARY KEY (stripe_id);

ALTER TABLE ONLY public.email_changes
    ADD CONSTRAINT email_changes_pkey PRIMARY KEY (user_id);

ALTER TABLE ONLY public.extra_dates
    ADD CONSTRAINT "extra_dates_departureId_extraId_unique" UNIQUE (departure_id, extra_id);

ALTER TABLE ONLY public.extra_dates
    ADD CONSTRAINT extra_dates_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.extra_orders
    ADD CONSTRAINT extra_orders_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.extra_seats
    ADD CONSTRAINT extra_seats_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.extras
    ADD CONSTRAINT extras_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.extras
    ADD CONSTRAINT "extras_routeId_code_unique" UNIQUE (route_id, code);

ALTER TABLE ONLY public.installation
    ADD CONSTRAINT installation_pkey PRIMARY KEY (purpose);

ALTER TABLE ONLY public.ledger_entries
    ADD CONSTRAINT ledger_entries_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.live_releases
    ADD CONSTRAINT live_releases_pkey PRIMARY KEY (remote);

ALTER TABLE ONLY public.passengers
    ADD CONSTRAINT passengers_email_unique UNIQUE (booking_id, email);

ALTER TABLE ONLY public.passengers
    ADD CONSTRAINT passengers_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.password_links
    ADD CONSTRAINT password_links_pkey PRIMARY KEY (hash);

ALTER TABLE ONLY public.payment_attempts
    ADD CONSTRAINT "payment_attempts_intentId_unique" UNIQUE (intent_id);

ALTER TABLE ONLY public.payment_attempts
    ADD CONSTRAINT payment_attempts_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.queued_reminders
    ADD CONSTRAINT queued_reminders_booking_id_user_id_slug_about_pk PRIMARY KEY (booking_id, user_id, slug, about);

ALTER TABLE ONLY public.queued_reminders
    ADD CONSTRAINT queued_reminders_one_a_day UNIQUE (booking_id, user_id, queued_on);

ALTER TABLE ONLY public.refresh_tokens
    ADD CONSTRAINT refresh_tokens_pkey PRIMARY KEY (hash);

ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT "refunds_bookingId_idempotencyKey_unique" UNIQUE (booking_id, idempotency_key);

ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT "refunds_stripeId_unique" UNIQUE (stripe_id);

ALTER TABLE ONLY public.release_failures
    ADD CONSTRAINT release_failures_remote_release_id_kind_pk PRIMARY KEY (remote, release_id, kind);

ALTER TABLE ONLY public.release_files
    ADD CONSTRAINT release_files_remote_release_id_name_pk PRIMARY KEY (remote, release_id, name);

ALTER TABLE ONLY public.release_history
    ADD CONSTRAINT release_history_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.releases
    ADD CONSTRAINT releases_remote_id_pk PRIMARY KEY (remote, id);

ALTER TABLE ONLY public.routes
    ADD CONSTRAINT routes_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.survey_answers
    ADD CONSTRAINT survey_answers_pkey PRIMARY KEY (booking_id);

ALTER TABLE ONLY public.surveys
    ADD CONSTRAINT surveys_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.template_overrides
    ADD CONSTRAINT template_overrides_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_email_unique UNIQUE (email);

ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.view_as_links
    ADD CONSTRAINT view_as_links_pkey PRIMARY KEY (hash);

CREATE INDEX archive_i1 ON pgboss.archive USING btree (archived_on);

CREATE UNIQUE INDEX j9d325a517e583fa73d6239797f0e1366e0eb6de632d3987be5007942_i1 ON pgboss.j9d325a517e583fa73d6239797f0e1366e0eb6de632d3987be5007942 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::pgboss.job_state) AND (policy = 'short'::text));

CREATE UNIQUE INDEX j9d325a517e583fa73d6239797f0e1366e0eb6de632d3987be5007942_i2 ON pgboss.j9d325a517e583fa73d6239797f0e1366e0eb6de632d3987be5007942 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::pgboss.job_state) AND (policy = 'singleton'::text));

CREATE UNIQUE INDEX j9d325a517e583fa73d6239797f0e1366e0eb6de632d3987be5007942_i3 ON pgboss.j9d325a517e583fa73d6239797f0e1366e0eb6de632d3987be5007942 USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::pgboss.job_state) AND (policy = 'stately'::text));

CREATE UNIQUE INDEX j9d325a517e583fa73d6239797f0e1366e0eb6de632d3987be5007942_i4 ON pgboss.j9d325a517e583fa73d6239797f0e1366e0eb6de632d3987be5007942 USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::pgboss.job_state) AND (singleton_on IS NOT NULL));

CREATE INDEX j9d325a517e583fa73d6239797f0e1366e0eb6de632d3987be5007942_i5 ON pgboss.j9d325a517e583fa73d6239797f0e1366e0eb6de632d3987be5007942 USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::pgboss.job_state);

CREATE INDEX activity_booking_id_index ON public.activity USING btree (booking_id);

CREATE INDEX booking_search_departure_id_booking_id_index ON public.booking_search USING btree (departure_id, booking_id);

CREATE INDEX booking_search_incomplete_index ON public.booking_search USING btree (booking_id) WHERE (incomplete_places > 0);

CREATE INDEX booking_search_segment_late_after_index ON public.booking_search USING btree (segment, late_after) WHERE (late_after IS NOT NULL);

CREATE INDEX booking_search_terms_index ON public.booking_search USING gin (terms);

CREATE INDEX bookings_departure_id_index ON public.bookings USING btree (departure_id);

CREATE INDEX contact_messages_booking_id_index ON public.contact_messages USING btree (booking_id);

CREATE INDEX disputes_booking_id_index ON public.disputes USING btree (booking_id);

CREATE INDEX extra_orders_booking_id_index ON public.extra_orders USING btree (booking_id);

CREATE INDEX extra_orders_extra_date_id_index ON public.extra_orders USING btree (extra_date_id);

CREATE INDEX extra_seats_order_id_index ON public.extra_seats USING btree (order_id);

CREATE INDEX ledger_entries_booking_id_index ON public.ledger_entries USING btree (booking_id);

CREATE UNIQUE INDEX ledger_entries_opening_unique ON public.ledger_entries USING btree (booking_id) WHERE (kind = 'opening'::text);

CREATE UNIQUE INDEX ledger_entries_reverses_unique ON public.ledger_entries USING btree (reverses_id) WHERE (reverses_id IS NOT NULL);

CREATE UNIQUE INDEX ledger_entries_source_unique ON public.ledger_entries USING btree (source, kind, towards);

CREATE INDEX passengers_user_id_index ON public.passengers USING btree (user_id);

CREATE INDEX password_links_user_id_index ON public.password_links USING btree (user_id);

CREATE INDEX payment_attempts_booking_id_index ON public.payment_attempts USING btree (booking_id);

CREATE INDEX payment_attempts_unfinished ON public.payment_attempts USING btree (active_at) WHERE (status <> ALL (ARRAY['paid'::text, 'cancelled'::text]));

CREATE INDEX refresh_tokens_session_id_index ON public.refresh_tokens USING btree (session_id);

CREATE INDEX refunds_payment_id_index ON public.refunds USING btree (payment_id);

CREATE INDEX release_history_remote_id_index ON public.release_history USING btree (remote, id);

CREATE UNIQUE INDEX routes_name_unique ON public.routes USING btree (brand_id, lower(name));

CREATE INDEX sessions_user_id_index ON public.sessions USING btree (user_id);

CREATE UNIQUE INDEX surveys_current_unique ON public.surveys USING btree (brand_id) WHERE is_current;

CREATE UNIQUE INDEX template_overrides_unique ON public.template_overrides USING btree (slug, COALESCE(brand_id, 0));

ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.j9d325a517e583fa73d6239797f0e1366e0eb6de632d3987be5007942_pkey;

CREATE TRIGGER ledger_is_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.ledger_entries FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_ledger_change();

CREATE TRIGGER moved_booking_needs_passports AFTER UPDATE OF departure_id ON public.bookings FOR EACH ROW WHEN ((old.departure_id <> new.departure_id)) EXECUTE FUNCTION public.reopen_erased_places();

CREATE CONSTRAINT TRIGGER search_follows_at_commit AFTER INSERT ON public.search_backlog DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION public.on_search_backlog();

CREATE TRIGGER search_follows_delete AFTER DELETE ON public.passengers REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.note_for_search();

CREATE TRIGGER search_follows_email AFTER UPDATE OF email ON public.users FOR EACH ROW WHEN ((old.email <> new.email)) EXECUTE FUNCTION public.note_for_search();

CREATE TRIGGER search_follows_insert AFTER INSERT ON public.bookings REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.note_for_search();

CREATE TRIGGER search_follows_insert AFTER INSERT ON public.ledger_entries REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.note_for_search();

CREATE TRIGGER search_follows_insert AFTER INSERT ON public.passengers REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.note_for_search();

CREATE TRIGGER search_follows_update AFTER UPDATE ON public.bookings REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.note_for_search();

CREATE TRIGGER search_follows_update AFTER UPDATE ON public.passengers REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.note_for_search();

ALTER TABLE ONLY pgboss.j9d325a517e583fa73d6239797f0e1366e0eb6de632d3987be5007942
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY pgboss.j9d325a517e583fa73d6239797f0e1366e0eb6de632d3987be5007942
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY pgboss.queue
    ADD CONSTRAINT queue_dead_letter_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name);

ALTER TABLE ONLY pgboss.schedule
    ADD CONSTRAINT schedule_name_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE CASCADE;

ALTER TABLE ONLY pgboss.subscription
    ADD CONSTRAINT subscription_name_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE CASCADE;

ALTER TABLE ONLY public.activity
    ADD CONSTRAINT activity_booking_id_bookings_id_fk FOREIGN KEY (booking_id) REFERENCES public.bookings(id);

ALTER TABLE ONLY public.bank_accounts
    ADD CONSTRAINT bank_accounts_brand_id_brands_id_fk FOREIGN KEY (brand_id) REFERENCES public.brands(id);

ALTER TABLE ONLY public.booking_search
    ADD CONSTRAINT booking_search_booking_id_bookings_id_fk FOREIGN KEY (booking_id) REFERENCES public.bookings(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.bookings
    ADD CONSTRAINT bookings_departure_id_departures_id_fk FOREIGN KEY (departure_id) REFERENCES public.departures(id);

ALTER TABLE ONLY public.brands
    ADD CONSTRAINT brands_background_image_brand_images_name_fk FOREIGN KEY (background_image) REFERENCES public.brand_images(name);

ALTER TABLE ONLY public.brands
    ADD CONSTRAINT brands_logo_image_brand_images_name_fk FOREIGN KEY (logo_image) REFERENCES public.brand_images(name);

ALTER TABLE ONLY public.contact_messages
    ADD CONSTRAINT contact_messages_booking_id_bookings_id_fk FOREIGN KEY (booking_id) REFERENCES public.bookings(id);

ALTER TABLE ONLY public.contact_messages
    ADD CONSTRAINT contact_messages_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id);

ALTER TABLE ONLY public.creation_keys
    ADD CONSTRAINT creation_keys_booking_id_bookings_id_fk FOREIGN KEY (booking_id) REFERENCES public.bookings(id);

ALTER TABLE ONLY public.departures
    ADD CONSTRAINT departures_route_id_routes_id_fk FOREIGN KEY (route_id) REFERENCES public.routes(id);

ALTER TABLE ONLY public.disputes
    ADD CONSTRAINT disputes_booking_id_bookings_id_fk FOREIGN KEY (booking_id) REFERENCES public.bookings(id);

ALTER TABLE ONLY public.disputes
    ADD CONSTRAINT disputes_payment_id_ledger_entries_id_fk FOREIGN KEY (payment_id) REFERENCES public.ledger_entries(id);

ALTER TABLE ONLY public.email_changes
    ADD CONSTRAINT email_changes_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id);

ALTER TABLE ONLY public.extra_dates
    ADD CONSTRAINT extra_dates_departure_id_departures_id_fk FOREIGN KEY (departure_id) REFERENCES public.departures(id);

ALTER TABLE ONLY public.extra_dates
    ADD CONSTRAINT extra_dates_extra_id_extras_id_fk FOREIGN KEY (extra_id) REFERENCES public.extras(id);

ALTER TABLE ONLY public.extra_orders
    ADD CONSTRAINT extra_orders_booking_id_bookings_id_fk FOREIGN KEY (booking_id) REFERENCES public.bookings(id);

ALTER TABLE ONLY public.extra_orders
    ADD CONSTRAINT extra_orders_buyer_id_users_id_fk FOREIGN KEY (buyer_id) REFERENCES public.users(id);

ALTER TABLE ONLY public.extra_orders
    ADD CONSTRAINT extra_orders_extra_date_id_extra_dates_id_fk FOREIGN KEY (extra_date_id) REFERENCES public.extra_dates(id);

ALTER TABLE ONLY public.extra_seats
    ADD CONSTRAINT extra_seats_order_id_extra_orders_id_fk FOREIGN KEY (order_id) REFERENCES public.extra_orders(id);

ALTER TABLE ONLY public.extra_seats
    ADD CONSTRAINT extra_seats_passenger_id_passengers_id_fk FOREIGN KEY (passenger_id) REFERENCES public.passengers(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.extras
    ADD CONSTRAINT extras_route_id_routes_id_fk FOREIGN KEY (route_id) REFERENCES public.routes(id);

ALTER TABLE ONLY public.ledger_entries
    ADD CONSTRAINT ledger_entries_booking_id_bookings_id_fk FOREIGN KEY (booking_id) REFERENCES public.bookings(id);

ALTER TABLE ONLY public.ledger_entries
    ADD CONSTRAINT ledger_entries_order_id_extra_orders_id_fk FOREIGN KEY (order_id) REFERENCES public.extra_orders(id);

ALTER TABLE ONLY public.ledger_entries
    ADD CONSTRAINT ledger_entries_payer_id_passengers_id_fk FOREIGN KEY (payer_id) REFERENCES public.passengers(id);

ALTER TABLE ONLY public.ledger_entries
    ADD CONSTRAINT ledger_entries_reverses_id_ledger_entries_id_fk FOREIGN KEY (reverses_id) REFERENCES public.ledger_entries(id);

ALTER TABLE ONLY public.live_releases
    ADD CONSTRAINT live_releases_release_fk FOREIGN KEY (remote, release_id) REFERENCES public.releases(remote, id);

ALTER TABLE ONLY public.passengers
    ADD CONSTRAINT passengers_booking_id_bookings_id_fk FOREIGN KEY (booking_id) REFERENCES public.bookings(id);

ALTER TABLE ONLY public.passengers
    ADD CONSTRAINT passengers_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id);

ALTER TABLE ONLY public.password_links
    ADD CONSTRAINT password_links_invited_to_bookings_id_fk FOREIGN KEY (invited_to) REFERENCES public.bookings(id);

ALTER TABLE ONLY public.password_links
    ADD CONSTRAINT password_links_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id);

ALTER TABLE ONLY public.payment_attempts
    ADD CONSTRAINT payment_attempts_booking_id_bookings_id_fk FOREIGN KEY (booking_id) REFERENCES public.bookings(id);

ALTER TABLE ONLY public.payment_attempts
    ADD CONSTRAINT payment_attempts_order_id_extra_orders_id_fk FOREIGN KEY (order_id) REFERENCES public.extra_orders(id);

ALTER TABLE ONLY public.payment_attempts
    ADD CONSTRAINT payment_attempts_payer_id_passengers_id_fk FOREIGN KEY (payer_id) REFERENCES public.passengers(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.payment_attempts
    ADD CONSTRAINT payment_attempts_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id);

ALTER TABLE ONLY public.queued_reminders
    ADD CONSTRAINT queued_reminders_booking_id_bookings_id_fk FOREIGN KEY (booking_id) REFERENCES public.bookings(id);

ALTER TABLE ONLY public.queued_reminders
    ADD CONSTRAINT queued_reminders_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id);

ALTER TABLE ONLY public.refresh_tokens
    ADD CONSTRAINT refresh_tokens_session_id_sessions_id_fk FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_booking_id_bookings_id_fk FOREIGN KEY (booking_id) REFERENCES public.bookings(id);

ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_payment_id_ledger_entries_id_fk FOREIGN KEY (payment_id) REFERENCES public.ledger_entries(id);

ALTER TABLE ONLY public.release_failures
    ADD CONSTRAINT release_failures_release_fk FOREIGN KEY (remote, release_id) REFERENCES public.releases(remote, id) ON DELETE CASCADE;

ALTER TABLE ONLY public.release_files
    ADD CONSTRAINT release_files_release_fk FOREIGN KEY (remote, release_id) REFERENCES public.releases(remote, id) ON DELETE CASCADE;

ALTER TABLE ONLY public.routes
    ADD CONSTRAINT routes_brand_id_brands_id_fk FOREIGN KEY (brand_id) REFERENCES public.brands(id);

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id);

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_viewed_booking_id_bookings_id_fk FOREIGN KEY (viewed_booking_id) REFERENCES public.bookings(id);

ALTER TABLE ONLY public.survey_answers
    ADD CONSTRAINT survey_answers_booking_id_bookings_id_fk FOREIGN KEY (booking_id) REFERENCES public.bookings(id);

ALTER TABLE ONLY public.survey_answers
    ADD CONSTRAINT survey_answers_survey_id_surveys_id_fk FOREIGN KEY (survey_id) REFERENCES public.surveys(id);

ALTER TABLE ONLY public.surveys
    ADD CONSTRAINT surveys_brand_id_brands_id_fk FOREIGN KEY (brand_id) REFERENCES public.brands(id);

ALTER TABLE ONLY public.template_overrides
    ADD CONSTRAINT template_overrides_brand_id_brands_id_fk FOREIGN KEY (brand_id) REFERENCES public.brands(id);

ALTER TABLE ONLY public.view_as_links
    ADD CONSTRAINT view_as_links_booking_id_bookings_id_fk FOREIGN KEY (booking_id) REFERENCES public.bookings(id);

