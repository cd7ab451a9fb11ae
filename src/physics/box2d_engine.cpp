// Box2D's collisions are two-way and its masks have 16 bits, so the rules of who meets whom are kept here.
#include <cstdint>
#include <memory>
#include <scene/base/geometry.hpp>
#include <scene/physics/physics_body.hpp>
#include <span>
#include <utility>
#include <vector>

#include "physics/body.hpp"
#include "physics/box2d.hpp"
#include "physics/engine.hpp"
#include "physics/joint.hpp"

namespace scene::detail {
namespace {

constexpr int velocityIterations = 8;
constexpr int positionIterations = 3;

/// One side of a contact.
struct Side {
    explicit Side(b2Fixture* fixture)
        : body(ownerOf(*fixture->GetBody())),
          isShadow(body.settings.isDynamic && fixture->GetBody()->GetType() != b2_dynamicBody) {}

    Body& body;
    bool isShadow;
};

/// Where only one of two dynamic bodies is pushed, it is pushed by the other's shadow, which nothing can move.
bool collides(const Side& a, const Side& b) {
    const bool pushesA = a.body.isPushedBy(b.body);
    const bool pushesB = b.body.isPushedBy(a.body);
    if (a.isShadow) return pushesB && !pushesA;
    if (b.isShadow) return pushesA && !pushesB;
    return pushesA == a.body.settings.isDynamic && pushesB == b.body.settings.isDynamic;
}

void wakeNeighbours(b2Body& body) {
    for (const b2ContactEdge* edge = body.GetContactList(); edge; edge = edge->next) edge->other->SetAwake(true);
}

b2BodyType typeOf(const Body& body) {
    if (body.settings.isDynamic) return b2_dynamicBody;
    return body.rigid->isMobile ? b2_kinematicBody : b2_staticBody;
}

class Box2dEngine final : public Engine, private b2ContactFilter, private b2ContactListener {
public:
    explicit Box2dEngine(Listener& listener) : listener_(listener) {
        // Box2D fills a global table at its first contact, and two threads must not both be first.
        [[maybe_unused]] static const bool isPrimed = prime();
        world_.SetContactFilter(this);
        world_.SetContactListener(this);
    }

    void update(Body& body) override {
        const bool isNew = !body.rigid;
        if (isNew) body.rigid = std::make_shared<Body::Rigid>(Body::Rigid{.body = create(body, b2_staticBody)});
        Body::Rigid& rigid = *body.rigid;
        rigid.isDriven = body.hasNewVelocity;
        if (body.hasMoved || body.hasNewShape || body.hasNewSettings || body.hasNewVelocity) {
            rigid.isMobile =
                rigid.isMobile || (body.hasMoved && !isNew) || body.velocity != Vec2{} || body.angularVelocity != 0;
            passOnChanges(body);
        }
        rigid.start = rigid.body->GetPosition();
        rigid.startAngle = rigid.body->GetAngle();
        if (!rigid.shadow) return;
        if (rigid.shadow->GetPosition() != rigid.start || rigid.shadow->GetAngle() != rigid.startAngle) {
            rigid.shadow->SetTransform(rigid.start, rigid.startAngle);
            rigid.shadow->SetAwake(true);
        }
        rigid.shadow->SetLinearVelocity(rigid.body->GetLinearVelocity());
        rigid.shadow->SetAngularVelocity(rigid.body->GetAngularVelocity());
    }

    void setCastsShadow(Body& body, bool casts) override {
        b2Body*& shadow = body.rigid->shadow;
        if (casts == (shadow != nullptr)) return;
        if (!casts) return destroy(std::exchange(shadow, nullptr));
        shadow = create(body, b2_kinematicBody);
        buildFixtures(*shadow, body);
        update(body);
    }

    void remove(Body& body) override {
        if (!body.rigid) return;
        setCastsShadow(body, false);
        destroy(body.rigid->body);
        body.rigid.reset();
    }

    void update(Joint& joint) override {
        if (!std::exchange(joint.hasChanged, false)) return;
        remove(joint);
        joint.link = std::make_shared<Joint::Link>(Joint::Link{buildJoint(world_, joint)});
        joint.link->joint->GetBodyA()->SetAwake(true);
        joint.link->joint->GetBodyB()->SetAwake(true);
    }

    void remove(Joint& joint) override {
        if (!joint.link) return;
        refilter(*joint.link->joint->GetBodyA());
        world_.DestroyJoint(std::exchange(joint.link, nullptr)->joint);
    }

    void step(double dt, Vec2 gravity) override {
        if (const b2Vec2 pull = toMeters(gravity * pointsPerMeter); pull != world_.GetGravity()) {
            world_.SetGravity(pull);
            for (b2Body* body = world_.GetBodyList(); body; body = body->GetNext()) body->SetAwake(true);
        }
        hasNewTouch_ = false;
        dt_ = static_cast<float>(dt);
        world_.Step(dt_, velocityIterations, positionIterations);
    }

    Move read(Body& body) override {
        const Body::Rigid& rigid = *body.rigid;
        b2Body& solved = *rigid.body;
        if (!solved.GetPosition().IsValid() || !b2IsValid(solved.GetAngle() + solved.GetAngularVelocity()) ||
            !solved.GetLinearVelocity().IsValid()) {
            solved.SetTransform(rigid.start, rigid.startAngle);
            solved.SetAwake(false);
        }
        body.isResting = !solved.IsAwake();
        // What the step left alone keeps all its digits.
        if (solved.GetLinearVelocity() != toMeters(body.velocity)) body.velocity = toPoints(solved.GetLinearVelocity());
        if (solved.GetAngularVelocity() != toFloat(body.angularVelocity))
            body.angularVelocity = solved.GetAngularVelocity();
        return {toPoints(solved.GetPosition()) - toPoints(rigid.start),
                static_cast<double>(solved.GetAngle()) - rigid.startAngle};
    }

    void read(Joint& joint, double dt) override {
        b2Joint& solved = *joint.link->joint;
        // Until a joint has been solved, Box2D leaves some of what these read unset.
        const auto isSolved = [](const b2Body* body) { return body->GetType() == b2_dynamicBody && body->IsAwake(); };
        if (!isSolved(solved.GetBodyA()) && !isSolved(solved.GetBodyB())) return;
        joint.reactionForce = toPoints(solved.GetReactionForce(static_cast<float>(1 / dt)));
        joint.reactionTorque = solved.GetReactionTorque(static_cast<float>(1 / dt));
    }

    [[nodiscard]] std::vector<Body*> touching(const Body& body) const override {
        std::vector<Body*> others;
        if (!body.rigid) return others;
        for (const b2Body* part : {body.rigid->body, body.rigid->shadow}) {
            for (const b2ContactEdge* edge = part ? part->GetContactList() : nullptr; edge; edge = edge->next) {
                if (edge->contact->IsTouching()) others.push_back(&ownerOf(*edge->other));
            }
        }
        return others;
    }

private:
    static bool prime() {
        b2World world({0, 0});
        b2BodyDef definition;
        definition.type = b2_dynamicBody;
        b2CircleShape circle;
        circle.m_radius = 1;
        for (int i = 0; i < 2; ++i) world.CreateBody(&definition)->CreateFixture(&circle, 1);
        world.Step(0, 1, 1);
        return true;
    }

    static b2Vec2 centerOf(const Body& body) {
        return toMeters(body.pose.position + body.massShape.center.rotated(body.pose.angle));
    }

    b2Body* create(Body& body, b2BodyType type) {
        b2BodyDef definition;
        definition.type = type;
        definition.position = centerOf(body);
        definition.angle = toFloat(body.pose.angle);
        definition.userData.pointer = reinterpret_cast<std::uintptr_t>(&body);
        return world_.CreateBody(&definition);
    }

    void destroy(b2Body* body) {
        wakeNeighbours(*body);
        world_.DestroyBody(body);
    }

    static void refilter(b2Body& body) {
        for (b2Fixture* fixture = body.GetFixtureList(); fixture; fixture = fixture->GetNext()) fixture->Refilter();
        body.SetTransform(body.GetPosition(), body.GetAngle());  // Has new pairs looked for before the step, not after.
    }

    static void passOnSettings(const Body& body, b2Body& part) {
        for (b2Fixture* fixture = part.GetFixtureList(); fixture; fixture = fixture->GetNext()) {
            fixture->SetFriction(toFloat(body.settings.friction, 1e4));
            fixture->SetRestitution(toFloat(body.settings.restitution, 1e4));
        }
        for (b2ContactEdge* edge = part.GetContactList(); edge; edge = edge->next) {
            edge->contact->ResetFriction();
            edge->contact->ResetRestitution();
        }
        refilter(part);
    }

    void passOnChanges(Body& body) {
        const Body::Settings& settings = body.settings;
        b2Body& rigid = *body.rigid->body;
        const bool isReshaped = body.hasNewShape || body.hasNewSettings;
        if (isReshaped || body.hasMoved) wakeNeighbours(rigid);
        rigid.SetType(typeOf(body));
        if (body.hasMoved || body.hasNewShape) rigid.SetTransform(centerOf(body), toFloat(body.pose.angle));
        for (b2Body* part : {&rigid, body.rigid->shadow}) {
            if (part && body.hasNewShape) buildFixtures(*part, body);
            if (part && body.hasNewSettings) passOnSettings(body, *part);
        }
        if (isReshaped) {
            rigid.SetFixedRotation(!settings.allowsRotation);
            rigid.SetGravityScale(settings.affectedByGravity ? 1 : 0);
            rigid.SetBullet(settings.isPrecise);
            rigid.SetLinearDamping(toFloat(settings.linearDamping));
            rigid.SetAngularDamping(toFloat(settings.angularDamping));
            const b2MassData mass{static_cast<float>(body.massOf(body.massShape)),
                                  {0, 0},
                                  static_cast<float>(body.inertiaOf(body.massShape))};
            rigid.SetMassData(&mass);
            for (Joint* joint : body.joints) joint->hasChanged = true;
        }
        if (isReshaped || body.hasMoved) repin(body);
        rigid.SetLinearVelocity(toMeters(body.velocity));
        rigid.SetAngularVelocity(toFloat(body.angularVelocity));
        rigid.SetAwake(!body.isResting);
        body.hasMoved = body.hasNewShape = body.hasNewSettings = body.hasNewVelocity = false;
    }

    void repin(const Body& body) {
        Body::Rigid& rigid = *body.rigid;
        if (rigid.pin) world_.DestroyJoint(std::exchange(rigid.pin, nullptr));
        if (!body.settings.isPinned || !body.settings.isDynamic) return;
        const b2BodyDef still;
        if (!ground_) ground_ = world_.CreateBody(&still);
        b2RevoluteJointDef pin;
        pin.Initialize(ground_, rigid.body, toMeters(body.pose.position));
        rigid.pin = world_.CreateJoint(&pin);
    }

    bool ShouldCollide(b2Fixture* first, b2Fixture* second) override {
        const Side a(first);
        const Side b(second);
        return &a.body != &b.body &&
               (collides(a, b) || (!a.isShadow && !b.isShadow && a.body.reportsContactWith(b.body)));
    }

    void PreSolve(b2Contact* contact, const b2Manifold* /*old*/) override {
        contact->SetEnabled(collides(Side(contact->GetFixtureA()), Side(contact->GetFixtureB())));
        tuneBounce(*contact, dt_);
    }

    void BeginContact(b2Contact* contact) override {
        Body& a = Side(contact->GetFixtureA()).body;
        Body& b = Side(contact->GetFixtureB()).body;
        if (!a.reportsContactWith(b)) return;
        b2WorldManifold manifold{};
        contact->GetWorldManifold(&manifold);
        const Vec2 middle =
            (toPoints(manifold.points[0]) + toPoints(manifold.points[contact->GetManifold()->pointCount - 1])) / 2;
        listener_.didTouch(a, b, middle, {manifold.normal.x, manifold.normal.y});
        hasNewTouch_ = true;
    }

    void PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) override {
        if (!hasNewTouch_) return;
        double total = 0;
        for (const float part : std::span(impulse->normalImpulses, impulse->count)) total += part;
        listener_.didPush(Side(contact->GetFixtureA()).body, Side(contact->GetFixtureB()).body, total * pointsPerMeter);
    }

    void EndContact(b2Contact* contact) override {
        listener_.didPart(Side(contact->GetFixtureA()).body, Side(contact->GetFixtureB()).body);
    }

    Listener& listener_;
    b2World world_{{0, 0}};
    b2Body* ground_ = nullptr;
    float dt_ = 0;
    bool hasNewTouch_ = false;
};

}  // namespace

const bool hasPhysicsEngine = true;

std::unique_ptr<Engine> Engine::make(Listener& listener) { return std::make_unique<Box2dEngine>(listener); }

}  // namespace scene::detail
