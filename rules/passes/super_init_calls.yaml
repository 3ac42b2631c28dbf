function: rewrite_super_init_calls
order: 10
