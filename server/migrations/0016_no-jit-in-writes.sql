-- With sequential scans off, a plan that still needs one is given a huge cost, and PostgreSQL then
-- compiles it to machine code on every write.
ALTER FUNCTION on_search_backlog() SET jit = off;
