#include "shell.hpp"

#include "run/trace_file.hpp"
#include "threads.hpp"

#include <cmath>
#include <latch>
#include <map>

using namespace ebertan::test;

namespace {

struct Span {
    std::string name;
    int64_t start; // nanoseconds
    int64_t end;
    std::string parent; // on its own thread
};

struct Trace {
    explicit Trace(const std::string& text) {
        const json document = json::parse(text);
        for (const json& event : document["traceEvents"]) {
            if (event["ph"] == "X") {
                add_span(event);
            } else if (event["ph"] == "C") {
                counters[event["name"]] += event["args"]["count"].get<int>();
            } else if (event["name"] == "thread_name") {
                thread_names[event["tid"]] = event["args"]["name"];
            } else {
                title = event["args"]["name"];
            }
        }
    }

    // Fails unless the spans of a thread come in order, and nest.
    void add_span(const json& event) {
        const int64_t start = std::llround(event["ts"].get<double>() * 1000);
        Span span{event["name"], start, start + std::llround(event["dur"].get<double>() * 1000)};
        std::vector<Span>& earlier = spans[event["tid"]];
        REQUIRE((earlier.empty() || earlier.back().start <= span.start));
        const auto parent = std::find_if(earlier.rbegin(), earlier.rend(),
                                         [&](const Span& other) { return other.end > start; });
        if (parent != earlier.rend()) {
            REQUIRE(span.end <= parent->end);
            span.parent = parent->name;
        }
        earlier.push_back(span);
        names.insert(span.name);
        if (span.name == "tick") {
            ticks.push_back(event["args"]["tick"]);
        }
    }

    [[nodiscard]] Keys children_of(const std::string& parent) const {
        Keys children;
        for (const Span& span : spans.at(1)) {
            if (span.parent == parent) {
                children.insert(span.name);
            }
        }
        return children;
    }

    [[nodiscard]] bool is_within_a_phase(const Span& span) const {
        return std::ranges::any_of(spans.at(1), [&](const Span& phase) {
            return phase.parent == "tick" && phase.start <= span.start && span.end <= phase.end;
        });
    }

    std::string title;
    std::map<int, std::string> thread_names;
    std::map<int, std::vector<Span>> spans; // by thread
    Keys names;
    std::vector<int> ticks;
    std::map<std::string, int> counters; // summed
};

int count_after(const std::vector<json>& events, const char* type, int tick) {
    return static_cast<int>(std::ranges::count_if(
        events, [&](const json& event) { return event["type"] == type && event["tick"] > tick; }));
}

} // namespace

TEST_CASE_FIXTURE(Shell, "the counts of work agree with the events after the warm-up") {
    const json timing =
        ask("run crowd --npcs 500 --ticks 60 --warm-up 40 --events events.jsonl --trace trace.json")["timing"];
    const int moves = count_after(read_lines("events.jsonl"), "move", 40);
    const int casts = count_after(read_lines("events.jsonl"), "cast", 40);
    REQUIRE(moves > 0);
    REQUIRE(casts > 0);
    const json& work = timing["per_1000_npc_ticks"];
    CHECK(keys_of(work) == Keys{"moves", "destinations", "casts", "looks", "rays", "nodes"});
    CHECK(work["moves"].get<double>() == doctest::Approx(1000.0 * moves / (500 * 20)));
    CHECK(work["casts"].get<double>() == doctest::Approx(1000.0 * casts / (500 * 20)));
    CHECK(Trace(read("trace.json")).counters == std::map<std::string, int>{{"moves", moves}, {"casts", casts}});
}

TEST_CASE_FIXTURE(Shell, "the phases are parts of the ticks that were timed") {
    const json timing = ask("run crowd --npcs 500 --ticks 41 --warm-up 40")["timing"];
    CHECK(keys_of(timing) ==
          Keys{"tick_ms", "tick_ns", "behaviours", "phases", "per_1000_npc_ticks", "load_ms"});
    CHECK(keys_of(timing["load_ms"]) == Keys{"world", "path_tables"});
    const double tick_ms = timing["tick_ms"]["mean"];
    CHECK(timing["tick_ns"].get<double>() == doctest::Approx(tick_ms * 1e6 / 500));
    double shares = 0;
    for (const json& phase : timing["phases"]) {
        CHECK(phase["tick_ms"].get<double>() == doctest::Approx(tick_ms * phase["share"].get<double>()));
        CHECK(phase["tick_ns"].get<double>() == doctest::Approx(phase["tick_ms"].get<double>() * 1e6 / 500));
        shares += phase["share"].get<double>();
    }
    CHECK(shares > 0);
    CHECK(shares <= 1);
}

TEST_CASE_FIXTURE(Shell, "a crowd's report is short and has the whole profile, and a duel's has a line of it") {
    const std::string crowd = run("run crowd --npcs 2000 --ticks 10").out;
    CHECK(std::ranges::count(crowd, '\n') < 70);
    for (const char* words : {"ns per NPC", "BeastFSM", "new destinations", "path tables"}) {
        CHECK(contains(crowd, words));
    }
    ambush();
    const std::string duel = run("run scene.xml --ticks 10").out;
    CHECK(contains(duel, "Its most expensive phases"));
    CHECK_FALSE(contains(duel, "ns per NPC"));
}

TEST_CASE_FIXTURE(Shell,
                  "a trace has each tick after the warm-up, its phases, and their jobs on named threads") {
    const std::string crowd = "run crowd --npcs 5000 --ticks 8 --warm-up 4 --threads 3";
    const json document = ask(crowd + " --trace trace.json");
    CHECK(document["hash"] == ask(crowd)["hash"]);
    const Trace trace(read("trace.json"));
    CHECK(trace.ticks == std::vector{5, 6, 7, 8});
    CHECK(trace.children_of("") == Keys{"tick"});
    Keys phases;
    for (const json& phase : document["timing"]["phases"]) {
        phases.insert(phase["name"]);
    }
    CHECK(trace.children_of("tick") == phases);
    CHECK(trace.names.contains("BeastFSM"));

    CHECK(trace.spans.size() <= 3);
    for (const auto& [thread, spans] : trace.spans) {
        CHECK(trace.thread_names.at(thread) ==
              (thread == 1 ? "ticks" : "worker " + std::to_string(thread - 1)));
        CHECK(std::ranges::all_of(
            spans, [&](const Span& span) { return span.name == "tick" || trace.is_within_a_phase(span); }));
    }
}

TEST_CASE_FIXTURE(Shell, "a trace escapes its title, and is a document even without a tick") {
    folder.write("odd.xml", R"(<Scenario title='a "b" \c'><Map width="4" depth="4"/></Scenario>)");
    REQUIRE(run("run odd.xml --ticks 0 --trace trace.json").status == 0);
    const Trace trace(read("trace.json"));
    CHECK(trace.title == R"(a "b" \c)");
    CHECK(trace.ticks.empty());
}

TEST_CASE("jobs that run side by side on the lent threads are traced on threads of their own") {
    namespace cli = ebertan::cli;
    constexpr uint32_t job_count = 100;
    struct Jobs {
        ebt_world_options options = ebertan::defaults<ebt_world_options>();
        std::vector<int> runs = std::vector<int>(job_count);
        std::latch first_two{2};
    } jobs;
    cli::Threads threads(2);
    cli::SpanLog log;
    threads.lend_to(jobs.options);
    log.lend_to(jobs.options);
    if (jobs.options.parallel_for == nullptr) {
        return; // built without oneTBB
    }
    const auto job = [](void* data, uint32_t index) {
        Jobs& shared = *static_cast<Jobs*>(data);
        shared.options.trace(shared.options.trace_data, "a \"job\"\\\n\xff");
        if (index < 2) {
            shared.first_two.arrive_and_wait();
        }
        ++shared.runs[index];
        shared.options.trace(shared.options.trace_data, nullptr);
    };
    ebertan::World world;
    world.load("patrol", {.size = sizeof(ebt_load_options), .npc_count = 1});
    const Folder folder;
    cli::TraceFile file(folder.path() / "trace.json", world, log);
    file.trace([&] {
        jobs.options.trace(jobs.options.trace_data, "phase");
        jobs.options.parallel_for(jobs.options.parallel_data, job_count, job, &jobs);
        jobs.options.trace(jobs.options.trace_data, nullptr);
    });
    CHECK_FALSE(fs::exists(folder.path() / "trace.json"));
    file.finish();

    CHECK(jobs.runs == std::vector<int>(job_count, 1));
    const Trace trace(read_file(folder.path() / "trace.json"));
    CHECK(trace.thread_names == std::map<int, std::string>{{1, "ticks"}, {2, "worker 1"}});
    CHECK(trace.children_of("tick") == Keys{"phase"});
    CHECK(trace.children_of("phase") == Keys{"a \"job\"\\\n\uFFFD"});
    CHECK(trace.spans.at(1).size() + trace.spans.at(2).size() == job_count + 2);
    CHECK(std::ranges::all_of(trace.spans.at(2),
                              [&](const Span& span) { return trace.is_within_a_phase(span); }));
}

TEST_CASE_FIXTURE(Shell, "a replay can be traced") {
    ambush();
    REQUIRE(run("run scene.xml --ticks 3 --record game.rec").status == 0);
    REQUIRE(run("replay game.rec --trace trace.json").status == 0);
    CHECK(Trace(read("trace.json")).ticks == std::vector{1, 2, 3});
}

TEST_CASE_FIXTURE(Shell, "a trace that cannot be written is refused, and leaves the old file") {
    ambush();
    expect_failure("run scene.xml --trace nowhere/trace.json", 1, "cannot be written");
    expect_failure("run scene.xml --trace scene.xml", 2, "--trace would write over scene.xml");
    folder.write("trace.json", "old");
    prelude = "ulimit -f 8;";
    expect_failure("run scene.xml --trace trace.json --json", 1, "trace.json: cannot be written");
    CHECK(read("trace.json") == "old");
}
