#include <memory>
#include <scene/signal.hpp>
#include <stdexcept>
#include <string>

#include "support/support.hpp"

using namespace support;

BOOST_FIXTURE_TEST_SUITE(graph_signal, Bed)

BOOST_AUTO_TEST_CASE(connections_are_called_now_in_order_and_one_made_meanwhile_misses_it) {
    Signal<int, const std::string&> scored;
    scored.connect(node, [&](int points, const std::string& who) {
        write(who + std::to_string(points));
        scored.connect(world, note("late"));
    });
    const Connection second = scored.connect(world, note("b"));
    scored.emit(1, "a");
    second.disconnect();
    scored.emit(2, "a");
    BOOST_TEST(log == "a1@0 b@0 a2@0 late@0");
}

BOOST_AUTO_TEST_CASE(a_connection_is_called_while_paused_waits_while_detached_and_ends_with_its_owner) {
    Signal<> bell;
    const Connection connection = bell.connect(node, note("rung"));
    node->setPaused(true);
    bell.emit();
    node->detach();
    frame(1.0);
    bell.emit();
    world.addChild(node);
    frame(1.0);
    bell.emit();
    node->removeFromParent();
    bell.emit();
    frame(1.0);
    BOOST_TEST(!connection.isConnected());
    BOOST_TEST(log == "rung@0 rung@2");
}

BOOST_AUTO_TEST_CASE(a_constructor_may_connect_a_member_function) {
    struct Hud : Node {
        explicit Hud(Signal<int>& scored) { scored.connect(this, &Hud::add); }
        void add(int points) { total += points; }
        int total = 0;
    };
    Signal<int> scored;
    const auto hud = world.addChild<Hud>(scored);
    scored.emit(5);
    BOOST_TEST(hud->total == 5);
    CHECK_REJECTS("member of the owner's class", scored.connect(node, &Hud::add));
    CHECK_REJECTS("must not be empty", scored.connect(node, nullptr));
}

BOOST_AUTO_TEST_CASE(a_callback_may_destroy_the_signal_or_throw_and_the_rest_are_still_called) {
    auto bell = std::make_unique<Signal<>>();
    bell->connect(node, [&] { bell.reset(); });
    bell->connect(node, [] { throw std::runtime_error("cracked"); });
    const Connection last = bell->connect(node, note("last"));
    CHECK_THROWS(std::runtime_error, "cracked", bell->emit());
    BOOST_TEST(log == "last@0");
    BOOST_TEST(!last.isConnected());
}

BOOST_AUTO_TEST_CASE(a_copy_has_no_connections) {
    Signal<> bell;
    bell.connect(node, note("rung"));
    Signal<>(bell).emit();
    BOOST_TEST(log.empty());
}

BOOST_AUTO_TEST_CASE(a_task_resumes_after_emit_with_the_first_values) {
    Signal<std::string> said;
    Signal<int&, double> both;
    int counter = 0;
    node->start([&]() -> Task {
        const std::string word = co_await said;
        write(word);
        const auto [reference, amount] = co_await both;
        reference += static_cast<int>(amount);
    });
    world.scheduleOnce(0.5, [&] {
        said.emit("one");
        said.emit("two");
        write("emitted");
    });
    world.scheduleOnce(0.7, [&] { both.emit(counter, 3); });
    frame(1.0);
    BOOST_TEST(log == "emitted@0.5 one@0.5");
    BOOST_TEST(counter == 3);
}

BOOST_AUTO_TEST_SUITE_END()
