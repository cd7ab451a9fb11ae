// The promise under a simulation rate, for games that keep their logic in frame hooks.
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <scene/controls.hpp>
#include <scene/user_defaults.hpp>
#include <string>
#include <vector>

#include "support/random_show.hpp"
#include "support/seeds.hpp"

using namespace support;

namespace {

constexpr RandomShow::Options perFrame{.usesFrameHooks = true};

Duration anyGap(Random& random) { return random.element({1e-4, 0.02, 0.2}) * random.uniform(); }

std::vector<std::int64_t> logOnDisplay(std::uint64_t seed, const std::function<Duration()>& nextGap) {
    RandomShow show(seed, perFrame);
    show.view().setSimulationRate(seed % 2 == 0 ? 60 : 23);
    show.begin();
    Random player(seed);
    for (int i = 0; i < 8; ++i) show.view().send(RandomShow::anyInput(player), player.uniform(0, 1));
    for (Duration clock = player.uniform(0, 100); !show.view().hasQuit(); clock += nextGap()) {
        show.view().update(clock);
        if (player.chance(0.1)) static_cast<void>(show.view().drawCounts());
    }
    show.close();
    BOOST_TEST_REQUIRE(show.faults + show.alive == 0, "seed " << seed);
    return show.log;
}

/// Uses no function of the maths library, so its checksums are the same on every system.
struct Platformer : Scene {
    Platformer() : Scene({200, 100}) {
        controls.bind("jump", Key::Space, GamepadButton::South);
        controls.bindAxis("move", Key::Left, Key::Right, GamepadAxis::LeftX);
        for (int i = 0; i < 300; ++i) addChild<Node>()->setName("stone " + std::to_string(i));
        setName(UserDefaults::standard().get("names", std::vector<std::string>{"nobody"}).at(0));
    }
    void updateWithTimeSinceLastUpdate(TimeInterval /*dt*/) override {
        UserDefaults& saved = UserDefaults::standard();
        if (controls.wasPressed("jump")) saved.set("best", saved.get("best", 0) + 1);
        hero->setPosition(hero->position().x + 5 * controls.axis("move"), saved.get("best", 0));
        eye->setX(eye->position().x + (hero->position().x - eye->position().x) / 8);
    }

    Controls controls{this};
    Ptr<Node> hero = addChild<Node>();
    Ptr<Node> eye = addChild<Node>();
};

struct Cabinet : Folder {
    Cabinet() = default;
    Cabinet(const Cabinet&) = delete;
    Cabinet& operator=(const Cabinet&) = delete;
    ~Cabinet() { UserDefaults::standard().removeAll(); }

    void recordPlatformer() const {
        UserDefaults::standard().set("best", 40);
        UserDefaults::standard().set("names", std::vector<std::string>{"A *\n", ""});
        threadRandom().seed(7);
        View view({200, 100});
        view.setSimulationRate(60);
        const Recorder recorder(view, tape, 7);
        view.presentScene(std::make_shared<Platformer>());
        for (const InputEvent& event :
             {InputEvent::keyDown(Key::Right), GamepadEvent::buttonDown(GamepadButton::South),
              GamepadEvent::axisMoved(GamepadAxis::LeftX, -0.7), InputEvent::keyUp(Key::Right),
              GamepadEvent::disconnected(), InputEvent::keyDown(Key::Space)}) {
            view.send(event);
            view.advance(0.077, 97);
        }
    }

    [[nodiscard]] std::optional<Divergence> replayPlatformer(
        std::optional<Rate> rate, const std::function<void(Platformer&)>& meddle = {}) const {
        const Recording recording = Recording::load(tape);
        threadRandom().seed(recording.seed());
        recording.restoreDefaults();
        View view(recording.viewSize());
        Replay replay(view, recording, rate);
        const auto game = std::make_shared<Platformer>();
        if (meddle) game->scheduleOnce(0.25, [&] { meddle(*game); });
        view.presentScene(game);
        replay.finish();
        return replay.divergence();
    }

    path tape = root / "tape";
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(debug_natural_game, Cabinet)

BOOST_AUTO_TEST_CASE(games_with_per_frame_code_play_out_the_same_bit_for_bit_on_any_display) {
    const Warnings warnings;
    for (std::uint64_t seed = 0; seed < seedCount(30); ++seed) {
        Random ragged(seed);
        const auto expected = logOnDisplay(seed, [&] { return anyGap(ragged); });
        for (const int rate : {5, 60, 144, 240})
            BOOST_TEST_REQUIRE((logOnDisplay(seed, [&] { return Rate(rate).periods(1); }) == expected),
                               "seed " << seed << " at " << rate);
    }
}

BOOST_AUTO_TEST_CASE(their_live_input_replays_between_the_same_frames_on_any_display) {
    const Warnings warnings;
    for (std::uint64_t seed = 0; seed < seedCount(30); ++seed) {
        RandomShow show(seed, perFrame);
        {
            View& view = show.view();
            const Recorder recorder(view, tape, seed);
            show.begin();
            Random player(seed);
            view.setSimulationRate(60);
            for (Duration clock; !view.hasQuit(); clock += anyGap(player)) {
                view.update(clock);
                while (player.chance(0.2)) view.send(RandomShow::anyInput(player));
                if (player.chance(0.1))
                    view.send(RandomShow::anyInput(player), view.scene()->elapsed() + anyGap(player));
                if (player.chance(0.2)) view.send(FocusEvent{player.chance(0.8)});
                if (player.chance(0.05))
                    view.setSimulationRate(player.element<std::optional<Rate>>({std::nullopt, 23, 60}));
            }
        }
        show.close();
        for (const auto& rate : std::vector<std::optional<Rate>>{std::nullopt, 7, 144}) {
            RandomShow again(seed, perFrame);
            Replay replay(again.view(), Recording::load(tape), rate);
            again.begin();
            BOOST_TEST_REQUIRE(replay.finish(), "seed " << seed << " at " << rate.value_or(1));
            BOOST_TEST_REQUIRE((again.log == show.log), "seed " << seed << " at " << rate.value_or(1));
        }
    }
}

BOOST_AUTO_TEST_CASE(a_replay_starts_from_the_recorded_values_and_has_the_gamepad) {
    recordPlatformer();
    BOOST_TEST(mentions(contentsOf(tape), "gamepad down 0 south"));
    for (const int rate : {30, 60, 144}) {
        BOOST_TEST(!replayPlatformer(rate));
        BOOST_TEST(UserDefaults::standard().get("best", 0) == 42);
    }
}

BOOST_AUTO_TEST_CASE(a_version_2_recording_with_a_rate_still_replays) {
    tape = FIXTURE_SOURCES "/version2-rate.recording";
    BOOST_TEST(!replayPlatformer(std::nullopt));
    BOOST_TEST(UserDefaults::standard().get("best", 0) == 42);
    const auto divergence = replayPlatformer(144, [](Platformer& game) { game.childNode("stone 217")->setAlpha(0.5); });
    BOOST_TEST(mentions(divergence.value_or(Divergence{}).node, "stone 217"));
}

BOOST_AUTO_TEST_CASE(a_replay_that_differs_names_the_node_and_the_property) {
    recordPlatformer();
    const auto after = [&](const std::function<void(Platformer&)>& meddle) {
        return replayPlatformer(60, meddle).value_or(Divergence{});
    };
    const Divergence turned = after([](Platformer& game) { game.childNode("stone 123")->setZRotation(1); });
    BOOST_TEST(turned.sceneTime == Duration(0.3));
    BOOST_TEST(mentions(turned.node, R"(Node "stone 123" in Platformer)"));
    BOOST_TEST(turned.property == "zRotation");
    const Divergence added = after([](Platformer& game) { game.children().back()->addChild<Node>(); });
    BOOST_TEST(mentions(added.node, "stone 299"));
    BOOST_TEST(added.property == "the number of nodes, 304 where the recording has 303");
    const Divergence drawn = after([](Platformer& game) { static_cast<void>(game.random().uniform()); });
    BOOST_TEST(drawn.node.empty());
    BOOST_TEST(drawn.property == "random numbers");
}

BOOST_AUTO_TEST_SUITE_END()
