-- A plan made for any arguments can't drop the absent filters, and the planner doesn't count the cost of fetching
-- each row's out-of-line vector, which makes a sequential scan look cheap for a common word.
SET LOCAL plan_cache_mode = force_custom_plan;
SET LOCAL enable_seqscan = off;
SET LOCAL max_parallel_workers_per_gather = 0;
