#include "csharp/csharp_stage.hpp"
#include "support/two_floors.hpp"

#include <ebertan/plugin.hpp>

using namespace ebertan::test;

namespace {

// Ada is upstairs, in the cell -2, 2.
class UpstairsStage : public CsharpStage {
public:
    explicit UpstairsStage(const std::string& body, const std::string& members = "")
        : CsharpStage(
              behaviour_that(body, members + R"(static string Show(Point p) => $"{p.X},{p.Y},{p.Z} ";)")) {}

    void begin(const std::string& others = "", const std::string& more = "") {
        load_two_floors(*this, npc_at("Ada", "-3.5 4 5", "Adept", "<Script>test.cs</Script>" + more) + others);
    }
};

ebertan::Point lifted(ebertan::Npc /*npc*/, ebertan::Point point) {
    return {point.x, point.y + 1, point.z};
}

} // namespace

TEST_CASE("a script senses points, and asks about them") {
    UpstairsStage stage(R"(
        npc.AimAt(npc.NearestEnemy);
        if (thinks == 1) return state;
        npc.Log(Show(npc.Position) + Show(npc.TargetPosition) + Show(npc.LastEnemyPosition)
                + Show(npc.Seen()[0].Position));
        npc.Log($"{npc.DistanceTo(npc.TargetPosition)} {npc.CanSee(npc.TargetPosition)} "
                + npc.CanSee(new Point(0, -400, 0)));
        npc.Log(Show(npc.PointAt(new(-1, 3))) + Show(npc.World.ObjectPosition("well"))
                + npc.World.CellAt(npc.Position));)");
    stage.begin(npc_at("Foe", "-3.5 0 2", "Novice") + R"(<Object name="well" point="8 4 -9"/>)");
    stage.run(2);
    CHECK(stage.account() == "-3.5,4,5 -3.5,0,2 -3.5,0,2 -3.5,0,2 \n2.5 True False\n"
                             "-1,4,7 8,4,-9 Cell { X = -2, Z = 2 }\n");
}

TEST_CASE("a script goes to a point downstairs, at a speed of its own") {
    UpstairsStage stage("npc.GoTo(new System.Numerics.Vector3(40.25f, 0, -1.5f)); npc.Speed = 20;");
    stage.begin();
    run_with_routes(stage, 75);
    CHECK(stage.account() == "");
    CHECK(gap_between(stage, "Ada", {40.25F, 0, -1.5F}) < near_enough);
}

TEST_CASE("a cell that does not name its type is still a cell") {
    UpstairsStage stage(R"(
        npc.GoTo(new(4, 16));
        Place place = new(new(1, 2));
        Stimulus noise = new("noise", new(3, 4), 5);
        npc.Log($"{npc.Move} {npc.Goal.Z} {place.Cell.Z} {noise.Cell.Z} {npc.CanSee(new(-2, 3))}");)");
    stage.begin();
    stage.run(1);
    CHECK(stage.account() == "To 16 2 4 True\n");
}

TEST_CASE("a script's tasks, messages, stimuli and named functions carry points") {
    UpstairsStage stage(R"(
        Point point = new(-1.5f, 0, 2);
        if (thinks == 1 && npc.Position.Y == 4)
        {
            npc.Send(new Message("here") { Position = point });
            npc.Send(new Message("there") { Cell = new(3, 1) });
            npc.Stimulate(new Stimulus("noise", point, 20));
            npc.PushTask(new NpcTask { Places = [new(new Point(30, 0, 2.5f), Wait: 1), new(new Cell(-4, 1))] });
            npc.Log(Show(npc.Ask<Point>("Lifted", point)) + Show(npc.Ask<Point>("Lifted", new Cell(-1, 3))));
        }
        foreach (Message got in npc.Messages) npc.Log(Show(got.Position) + got.Cell.X);
        foreach (Stimulus got in npc.Stimuli) npc.Log(Show(got.Position));
        if (npc.GetTask() is { Places: [{ Position: { } first }, { Position: null }] })
            npc.Log(Show(first) + Show(npc.TaskPosition));)");
    static const std::array functions{ebertan::query<lifted>("Lifted", "", "point")};
    static const ebt_library game = ebertan::with_functions(ebertan::library_of<>("game", "1"), functions);
    stage.world.register_library(&game);
    stage.begin(npc_at("Bo", "1 0 1", "Adept", "<Script>test.cs</Script>"));
    stage.run(2);
    CHECK(stage.account("Ada") == "-1.5,1,2 -1,5,7 \n30,0,2.5 30,0,2.5 \n");
    CHECK(stage.account("Bo") == "-1.5,0,2 -1\n7,4,3 3\n-1.5,0,2 \n");
}

TEST_CASE("point parameters are on the NPC's floor, and points outlast a snapshot") {
    UpstairsStage stage(R"(
        if (thinks == 1) (home, letter) = (npc.Position, new("note") { Position = post });
        else npc.Log(Show(home) + Show(letter.Position) + Show(round[0]) + Show(round[1]) + Show(unset));
        if (thinks == 2) home = default;)",
                        "[Parameter] Point post; [Parameter] Point[] round = []; "
                        "[Parameter] Point unset = new(7, 8, 9); Point home; Message letter;");
    stage.begin("", R"(<Parameters post="1 2 3" round="-1 3; 0.5 0 -2"/>)");
    stage.run(1);
    const ebertan::Snapshot snapshot = stage.world.snapshot();
    stage.run(1);
    stage.world.restore(snapshot);
    stage.run(1);
    const std::string line = "-3.5,4,5 1,2,3 -1,4,7 0.5,0,-2 7,8,9 \n";
    CHECK(stage.account() == line + line);
}
