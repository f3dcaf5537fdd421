-- The words as they are and, where that differs, as a passport spells them: Müller is MUELLER there.
CREATE FUNCTION search_spellings(words text) RETURNS text[] LANGUAGE plpgsql IMMUTABLE STRICT AS $$
DECLARE
  spelt text;
BEGIN
  IF octet_length(words) = length(words) THEN RETURN ARRAY[words]; END IF;
  words := normalize(words, NFC);
  spelt := translate(words, 'ÄÖØøÜÅ', 'äöööüå');
  spelt := replace(replace(replace(replace(spelt, 'ä', 'ae'), 'ö', 'oe'), 'ü', 'ue'), 'å', 'aa');
  RETURN CASE WHEN spelt = words THEN ARRAY[words] ELSE ARRAY[words, spelt] END;
END
$$;
--> statement-breakpoint
-- The rest of a name or address from each of its first 12 words, in each spelling.
CREATE OR REPLACE FUNCTION search_terms(field text) RETURNS text[] LANGUAGE plpgsql IMMUTABLE STRICT AS $$
DECLARE
  spelling text;
  words text[];
  terms text[] := '{}';
BEGIN
  FOREACH spelling IN ARRAY search_spellings(field) LOOP
    words := array_remove(string_to_array(
      search_squeeze(regexp_replace(search_fold(spelling), '[!-/:-@[-`{-~]', '\& ', 'g')), ' '), '');
    FOR n IN 1 .. least(cardinality(words), 12) LOOP
      terms := terms || left(array_to_string(words[n:], ''), 64);
    END LOOP;
  END LOOP;
  RETURN terms;
END
$$;
--> statement-breakpoint
-- A query for terms that start with each typed word, in either spelling. chr(1) stands for the
-- segment's number. Both spellings have the same words, so they are paired by position.
CREATE OR REPLACE FUNCTION search_pattern(typed text) RETURNS text LANGUAGE sql IMMUTABLE AS $$
  SELECT string_agg(DISTINCT '(' || either || ')', ' & ')
  FROM (
    SELECT string_agg(DISTINCT '''' || chr(1) || ':' || replace(left(word, 64), '\', '\\') || ''':*', ' | ')
    FROM unnest(search_spellings(typed)) AS spelling,
      unnest(string_to_array(search_squeeze(replace(search_fold(spelling), ',', ' ')), ' '))
        WITH ORDINALITY AS words (word, place)
    WHERE word <> ''
    GROUP BY place
  ) AS patterns (either)
$$;
--> statement-breakpoint
SELECT refresh_search(ARRAY(
  SELECT id FROM bookings WHERE cardinality(search_spellings(concat(first_name, last_name))) > 1
  UNION
  SELECT booking_id FROM passengers
  WHERE cardinality(search_spellings(concat(first_name, middle_names, last_name, email, invited_email))) > 1
));
