from tools.generate.operators import build_operator_table, find_removed_operators


def test_table_names_the_targets_that_have_an_operator():
    table = build_operator_table()
    assert table["lstmp"] == ""
    assert table["linear_chain_crf"].split()[0] == "2.6"
    assert "3.3" not in table["linear_chain_crf"]
    assert "conv2d" not in table


def test_registry_overrides_the_list():
    assert find_removed_operators({"kept"}, {"2.6": {"kept"}, "3.3": {"kept"}}, {"kept": "deleted"}) == {}


def test_operator_of_another_device_counts_only_when_its_deletion_is_confirmed():
    listed_statuses = {"gpu_deleted": "deleted", "gpu_moved": "listed"}
    assert find_removed_operators(set(), {"2.6": set(), "3.3": set()}, listed_statuses) == {"gpu_deleted": "2.6"}


def test_each_target_is_judged_by_its_own_registry():
    registries = {"2.6": {"old"}, "3.0": {"old"}, "3.3": set()}
    assert find_removed_operators({"old"}, registries, {}) == {"old": "2.6 3.0"}
