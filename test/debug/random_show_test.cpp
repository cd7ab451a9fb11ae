#include "support/random_show.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "support/seeds.hpp"

using namespace support;

namespace {

Duration raggedDelta(Random& random) {
    return random.chance(0.3) ? random.element({0.0, 0.05, 0.1}) : random.element({1e-4, 0.02, 0.3}) * random.uniform();
}

void checkEnd(RandomShow& show, std::uint64_t seed) {
    show.close();
    BOOST_TEST_REQUIRE(show.faults == 0, "seed " << seed << " has hooks that do not pair");
    BOOST_TEST_REQUIRE(show.alive == 0, "seed " << seed << " leaks");
}

/// With input that is sent beforehand, for times of the first scene.
std::vector<std::int64_t> logOf(std::uint64_t seed, const std::function<Duration()>& nextDelta, int& changes) {
    RandomShow show(seed, {.throws = true});
    show.begin();
    Random player(seed);
    for (int i = 0; i < 8; ++i) show.view().send(RandomShow::anyInput(player), player.integer(0, 12) / 10.0);
    while (!show.view().hasQuit()) {
        RandomShow::attempt([&] { show.view().advance(nextDelta(), {1, 1000}); });
        show.checkPairs();
    }
    checkEnd(show, seed);
    changes += show.changes;
    return show.log;
}

/// Plays as a person would, between ragged frames, and sometimes stops early.
std::vector<std::int64_t> recordShow(std::uint64_t seed, RandomShow::Options options, const path& tape) {
    RandomShow show(seed, options);
    {
        View& view = show.view();
        const Recorder recorder(view, tape, seed);
        show.begin();
        Random player(seed);
        for (int frames = seed % 3 == 0 ? player.integer(1, 60) : 1'000'000; frames > 0 && !view.hasQuit(); --frames) {
            view.advance(raggedDelta(player), {1, 1000});
            while (player.chance(0.2)) view.send(RandomShow::anyInput(player));
            if (player.chance(0.1))
                view.send(RandomShow::anyInput(player), view.scene()->elapsed() + raggedDelta(player));
            if (player.chance(0.03)) view.send(FocusEvent{false});
            if (player.chance(0.3)) view.send(FocusEvent{true});
            show.checkPairs();
        }
    }
    checkEnd(show, seed);
    return show.log;
}

void checkReplay(std::uint64_t seed, RandomShow::Options options, const path& tape, std::optional<Rate> rate,
                 const std::vector<std::int64_t>& recorded) {
    RandomShow show(seed, options);
    {
        Replay replay(show.view(), Recording::load(tape), rate);
        show.begin();
        BOOST_TEST_REQUIRE(replay.finish(), "seed " << seed << " differs at " << rate.value_or(1));
    }
    // At another rate it may also run what was due at the instant that the recorder was closed.
    if (rate && show.log.size() > recorded.size()) show.log.resize(recorded.size());
    BOOST_TEST_REQUIRE((show.log == recorded), "seed " << seed << " makes other calls at " << rate.value_or(1));
    checkEnd(show, seed);
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(debug_random_show, Folder)

BOOST_AUTO_TEST_CASE(games_of_many_scenes_play_out_the_same_bit_for_bit_at_any_frame_rate) {
    const Warnings warnings;
    int changes = 0;
    const std::uint64_t seeds = seedCount(40);
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        Random ragged(seed);
        const auto expected = logOf(seed, [&] { return raggedDelta(ragged); }, changes);
        for (const int rate : {5, 60, 144}) {
            const auto actual = logOf(seed, [&] { return Rate(rate).periods(1); }, changes);
            BOOST_TEST_REQUIRE((actual == expected), "seed " << seed << " differs at " << rate << " Hz");
        }
    }
    BOOST_TEST(changes / seeds > 20U);
}

BOOST_AUTO_TEST_CASE(their_recordings_replay_call_for_call_at_any_frame_rate) {
    const Warnings warnings;
    for (std::uint64_t seed = 0; seed < seedCount(40); ++seed) {
        const auto recorded = recordShow(seed, {}, root / "tape");
        checkReplay(seed, {}, root / "tape", std::nullopt, recorded);
        for (const int rate : {7, 60}) checkReplay(seed, {}, root / "tape", rate, recorded);
    }
}

BOOST_AUTO_TEST_CASE(with_frame_hooks_they_replay_in_their_own_frames) {
    const Warnings warnings;
    for (std::uint64_t seed = 0; seed < seedCount(40); ++seed) {
        const RandomShow::Options options{.usesFrameHooks = true};
        checkReplay(seed, options, root / "tape", std::nullopt, recordShow(seed, options, root / "tape"));
    }
}

BOOST_AUTO_TEST_SUITE_END()
