#pragma once

#include <scene/graph/scene.hpp>

#include "graph/node_access.hpp"
#include "schedule/timeline.hpp"

#include <deque>
#include <mutex>

namespace scene::detail {

/// What the graph needs of a physics world.
class Simulation {
public:
    virtual ~Simulation() = default;
};

/// What a scene needs of the view that presents it.
class Presenter {
public:
    virtual View& view() = 0;
    virtual void scaleModeDidChange(Scene& scene) = 0;

protected:
    ~Presenter() = default;
};

/// Callbacks from any thread, for the start of the next frame.
class Mailbox {
public:
    void post(Callback callback);
    /// Runs those that were posted before this call. After an exception, the rest stay.
    void deliver();

private:
    std::mutex mutex_;
    std::deque<Callback> callbacks_;
};

/// A scene's timeline, and all else that it keeps.
struct SceneState : Timeline {
    explicit SceneState(Scene& owner) : scene(owner) {}

    Scene& scene;
    FrameClock frameClock;
    Duration reading;
    Duration delta;

    Mailbox mailbox;
    Roster updated;
    Roster constrained;
    Roster finishing;

    /// Scene time, for input; and scene time less the scene's pauses, for physics.
    LocalClock steadyClock;
    LocalClock worldClock;
    /// Seeds for what is simulated per frame, kept apart so that it cannot disturb the streams of timers and runs.
    std::uint64_t effectsSeeded = 0;

    Size size;
    ScaleMode scaleMode = ScaleMode::Fill;
    Vec2 anchorPoint;
    Color backgroundColor{0.15, 0.15, 0.15};
    Ptr<CameraNode> camera;
    Presenter* presenter = nullptr;
    bool hasLoaded = false;
    std::unique_ptr<Simulation> simulation;
};

/// Null for a node that is in no scene.
inline SceneState* sceneStateOf(const Node& node) {
    return static_cast<SceneState*>(NodeAccess::clock(node).timeline());
}
inline SceneState& stateOf(const Scene& scene) { return *sceneStateOf(scene); }

}  // namespace scene::detail
