from collections import Counter

from engine.core.shuffle import Shuffler


def test_the_stream_is_splitmix64():
    stream = Shuffler(0)
    assert [stream.below(2**64) for _ in range(3)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]


def test_a_seed_deals_the_same_for_ever():
    shuffler, items = Shuffler.seeded(7, "table"), list(range(10))
    shuffler.shuffle(items)
    assert (items, shuffler.sample(range(10), 3)) == ([9, 3, 0, 2, 7, 4, 8, 6, 1, 5], [5, 9, 2])


def test_streams_of_one_seed_differ():
    assert len({Shuffler.seeded(seed, name).state for seed in (1, -1) for name in ("table", "red")}) == 4


def test_every_order_is_about_equally_likely():
    shuffler, orders = Shuffler.seeded(1), Counter()
    for _ in range(6000):
        items = [1, 2, 3]
        shuffler.shuffle(items)
        orders[tuple(items)] += 1
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_a_sample_stops_when_the_items_run_out():
    assert sorted(Shuffler(1).sample("abc", 9)) == ["a", "b", "c"]
