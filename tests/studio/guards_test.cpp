#include "studio/running_studio.hpp"

namespace ebertan::test {
namespace {

constexpr const char* new_machine = "/api/machine?path=machines/New.xml";
constexpr size_t body_limit = size_t{4} << 20U;

struct Guarded : Project {
    void expect_refusal(int status, const RunningStudio::Headers& headers,
                        const std::string& body = RunningStudio::new_file_body()) const {
        const Answer answer = studio.ask("PUT", new_machine, body, headers);
        INFO(json(headers).dump());
        CHECK(answer.status == status);
        CHECK(!answer.error().empty());
        CHECK(!fs::exists(folder.path() / "machines/New.xml"));
    }

    void expect_saved(const RunningStudio::Headers& headers,
                      const std::string& body = RunningStudio::new_file_body()) const {
        CHECK(studio.ask("PUT", new_machine, body, headers).status == 200);
        CHECK(fs::remove(folder.path() / "machines/New.xml"));
    }

    RunningStudio studio{*this};
};

} // namespace

TEST_CASE_FIXTURE(Guarded, "a request under any other host's name is refused, even for the page") {
    for (const std::string& host :
         {"other.test:" + studio.port, "localhost.other.test:" + studio.port, std::string("127.0.0.1"),
          "127.0.0.1:" + studio.port + "0", std::string()}) {
        expect_refusal(403, {{"Host", host}});
        CHECK(studio.ask("GET", "/", "", {{"Host", host}}).status == 403);
    }
    expect_saved({{"Host", "localhost:" + studio.port}});
}

TEST_CASE_FIXTURE(Guarded, "a request from any other origin is refused, though it has the token") {
    const std::string own = "http://127.0.0.1:" + studio.port;
    for (const std::string& origin : {std::string("http://other.test"), std::string("null"), own + "0",
                                      own + ".other.test", "https://127.0.0.1:" + studio.port}) {
        expect_refusal(403, {{"Origin", origin}});
        const Answer preflight = studio.ask("OPTIONS", new_machine, "", {{"Origin", origin}});
        CHECK(preflight.status == 403);
        CHECK(!contains(preflight.head, "Access-Control"));
    }
    expect_saved({{"Origin", own}});
}

TEST_CASE_FIXTURE(Guarded, "every route but the page's needs the whole token") {
    CHECK(studio.token.size() == 32);
    for (const std::string& token :
         {std::string(), studio.token.substr(0, 31), studio.token.substr(0, 31) + "x",
          "x" + studio.token.substr(1), studio.token + "0"}) {
        expect_refusal(401, {{"X-Ebertan-Token", token}});
    }
    const RunningStudio::Headers none{{"X-Ebertan-Token", ""}};
    for (const char* target : {"/api/project", "/api/machine?path=machines/Idler.xml", "/api/worlds",
                               "/api/scene", "/api/ground", "/api/frame", "/%61pi/scene"}) {
        CHECK(studio.ask("GET", target, "", none).status == 401);
        CHECK(studio.ask("GET", target).status == 200);
    }
    for (const char* target : {"/api/review", "/api/control"}) {
        CHECK(studio.ask("POST", target, "{}", none).status == 401);
    }
    CHECK(studio.ask("GET", "/", "", none).status == 200);
}

TEST_CASE_FIXTURE(Guarded, "the body of a refused request is not taken for another request") {
    const std::string body = RunningStudio::new_file_body();
    const std::string inner = std::string("PUT ") + new_machine +
                              " HTTP/1.1\r\nHost: 127.0.0.1:" + studio.port +
                              "\r\nX-Ebertan-Token: " + studio.token +
                              "\r\nContent-Length: " + std::to_string(body.size()) + "\r\n\r\n" + body;
    expect_refusal(403, {{"Origin", "http://other.test"}}, std::string(8192, '\n') + inner);
    expect_refusal(403, {{"Origin", "http://other.test"}}, inner);
}

TEST_CASE_FIXTURE(Guarded, "a body has a limit, which chunks and compression do not get round") {
    std::string body = RunningStudio::new_file_body();
    body.resize(body_limit, ' ');
    expect_saved({}, body);
    expect_refusal(413, {}, body + ' ');

    const std::string chunked = "400000\r\n" + body + "\r\n1\r\n \r\n0\r\n\r\n";
    expect_refusal(411, {{"Transfer-Encoding", "chunked"}, {"Content-Length", ""}}, chunked);
    const int with_both =
        studio.ask("PUT", new_machine, chunked, {{"Transfer-Encoding", "chunked"}, {"Content-Length", "10"}})
            .status;
    CHECK((with_both == 411 || with_both == 400)); // a newer httplib refuses it first, as malformed
    expect_refusal(411, {{"Content-Encoding", "gzip"}});
    expect_refusal(411, {{"Content-Length", ""}});
}

TEST_CASE_FIXTURE(Guarded, "a malformed request is refused with a reason, and the studio goes on") {
    const std::string deep = R"({"text":)" + std::string(100'000, '[') + std::string(100'000, ']') + "}";
    for (const std::string& body : std::vector<std::string>{
             "", "{", "[]", "{}", R"({"text":1,"revision":null})", R"({"text":"","revision":7})",
             R"({"text":""})", R"({"text":"\u0000","revision":null})", deep}) {
        expect_refusal(400, {}, body);
    }
    CHECK(studio.control({{"do", "dance"}}).status == 400);
    CHECK(studio.ask("GET", "/api/frame?after=-1").status == 400);
    CHECK(studio.ask("GET", "/api/" + std::string(8000, 'a')).status == 404);
    CHECK(studio.ask("GET", "/" + std::string(9000, 'a')).status == 414);
    expect_saved({});
}

TEST_CASE_FIXTURE(Guarded, "every answer carries the policy that keeps the page to its own scripts") {
    for (const char* target : {"/", "/api/scene", "/nothing"}) {
        const std::string head = studio.ask("GET", target).head;
        CHECK(contains(head, "Content-Security-Policy: default-src 'none'; script-src 'self';"));
        CHECK(contains(head, "frame-ancestors 'none'"));
        CHECK(contains(head, "X-Content-Type-Options: nosniff"));
    }
}

TEST_CASE_FIXTURE(Guarded, "nothing but the page's own files is served as the page") {
    const std::string outside = prefix.write(PAGE_DIR "/../outside.txt", "private").lexically_normal();
    for (const std::string& target : std::vector<std::string>{
             "/../outside.txt", "/..%2Foutside.txt", "/..%5Coutside.txt", "/" + outside, "/scene.xml"}) {
        CHECK(studio.ask("GET", target).status == 404);
    }
}

} // namespace ebertan::test
