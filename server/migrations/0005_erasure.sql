ALTER TABLE "brands" ADD COLUMN "erase_after_days" integer;--> statement-breakpoint
ALTER TABLE "passengers" ADD COLUMN "erased_on" date;--> statement-breakpoint
ALTER TABLE "passengers" ADD CONSTRAINT "passengers_stay_erased" CHECK ("passengers"."erased_on" is null or num_nonnulls("passengers"."passport_number", "passengers"."passport_expiry", "passengers"."passport_country", "passengers"."kin_name", "passengers"."kin_relationship", "passengers"."kin_email", "passengers"."kin_phone") = 0);--> statement-breakpoint
CREATE FUNCTION reopen_erased_places() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE passengers SET erased_on = NULL WHERE booking_id = NEW.id AND erased_on IS NOT NULL;
  RETURN NULL;
END
$$;
--> statement-breakpoint
CREATE TRIGGER moved_booking_needs_passports
  AFTER UPDATE OF departure_id ON bookings
  FOR EACH ROW WHEN (OLD.departure_id <> NEW.departure_id)
  EXECUTE FUNCTION reopen_erased_places();
