#include <stdexcept>

#include "support/support.hpp"

using namespace support;

namespace {

struct Guard {
    ~Guard() { bed.write("unwound"); }
    Bed& bed;
};

Task nap(Bed& bed, Duration length) {
    const Guard guard{bed};
    co_await waitFor(length);
    bed.write("woke");
}

Task fail() {
    co_await waitFor(1.0);
    throw std::runtime_error("broken");
}

Task descend(int depth) {
    if (depth > 0) co_await descend(depth - 1);
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(schedule_task, Bed)

BOOST_AUTO_TEST_CASE(a_task_begins_as_an_event_and_lives_on_its_nodes_time) {
    node->setSpeed(2);
    const TaskRun task = node->start([this]() -> Task {
        write("began");
        co_await nap(*this, 1.0);
        write("ended");
    });
    BOOST_TEST(log == "");
    frame(3.0);
    BOOST_TEST(log == "began@0 woke@0.5 unwound@0.5 ended@0.5");
    BOOST_TEST(!task.isActive());
}

BOOST_AUTO_TEST_CASE(awaiting_a_run_says_whether_it_finished) {
    node->start([this]() -> Task {
        const ActionRun first = node->run(Action::moveBy({100, 0}, 1.0));
        write(co_await first ? "finished" : "cancelled");
        write(co_await first ? "still" : "changed");
        write(co_await node->run(Action::wait(5.0), "k") ? "finished" : "cancelled");
    });
    world.scheduleOnce(1.5, [&] { node->removeAction("k"); });
    frame(9.0);
    BOOST_TEST(log == "finished@1 still@1 cancelled@1.5");
}

BOOST_AUTO_TEST_CASE(next_frame_and_until_resume_at_the_ends_of_frames) {
    node->start([this]() -> Task {
        co_await until([] { return true; });
        write("at once");
        co_await nextFrame();
        write("next");
        co_await until([this] { return world.elapsed() > Duration(0.8); });
        write("until");
    });
    world.advance(2.0, 4);
    BOOST_TEST(log == "at once@0 next@0.5 until@1");
}

BOOST_AUTO_TEST_CASE(cancelling_unwinds_at_once_or_at_the_next_suspension) {
    const TaskRun other = node->start(nap(*this, 5.0));
    TaskRun self;
    self = node->start([&]() -> Task {
        const Guard guard{*this};
        co_await waitFor(1.0);
        other.cancel();
        self.cancel();
        write("went on");
        co_await nap(*this, 1.0);
        write("never");
    });
    frame(9.0);
    BOOST_TEST(log == "unwound@1 went on@1 unwound@1");
}

BOOST_AUTO_TEST_CASE(a_task_may_remove_its_own_node) {
    Node& doomed = *world.addChild<Node>();
    doomed.start([&]() -> Task {
        const Guard guard{*this};
        doomed.removeFromParent();
        write(doomed.name() + "alive");
        co_await waitFor(1.0);
        write("never");
    });
    frame(9.0);
    BOOST_TEST(log == "alive@0 unwound@0");
}

BOOST_AUTO_TEST_CASE(exceptions_pass_to_the_awaiting_task_and_then_out_of_update) {
    const TaskRun task = node->start([this]() -> Task {
        try {
            co_await fail();
        } catch (const std::runtime_error& error) {
            write(error.what());
        }
        co_await fail();
    });
    CHECK_THROWS(std::runtime_error, "broken", frame(9.0));
    BOOST_TEST(log == "broken@1");
    BOOST_TEST(!task.isActive());
}

BOOST_AUTO_TEST_CASE(deep_recursion_uses_no_machine_stack) {
    const TaskRun task = node->start(descend(200'000));
    frame(1.0);
    BOOST_TEST(!task.isActive());
}

BOOST_AUTO_TEST_CASE(a_scheduler_runs_tasks_and_unwinds_them_when_it_dies) {
    {
        Scheduler scheduler;
        scheduler.start(nap(*this, 1.0));
        scheduler.start(nap(*this, 3.0));
        scheduler.advance(2.0);
    }
    BOOST_TEST(log == "woke@0 unwound@0 unwound@0");
}

BOOST_AUTO_TEST_CASE(empty_tasks_and_negative_waits_are_refused) {
    CHECK_REJECTS("task", node->start(Task({})));
    CHECK_REJECTS("factory", node->start(TaskFactory()));
    CHECK_REJECTS("duration", waitFor(-1.0));
    CHECK_REJECTS("predicate", until(nullptr));
}

BOOST_AUTO_TEST_SUITE_END()
