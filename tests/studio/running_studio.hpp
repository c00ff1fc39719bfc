// The real `ebertan studio`, and a client that sends it whatever bytes a test likes.
#pragma once

#include "cli/background.hpp"

#include <map>

namespace ebertan::test {

// A valid machine, whose one NPC goes from Wait to `second_state` at once.
std::string machine_xml(const std::string& second_state = "Rest");

// Its program is installed in `prefix`, with a config and a small page of its own, so that a broken guard
// spoils nothing. In scene.xml, Orla runs machines/Idler.xml.
class Project : public Shell {
public:
    Project();

    Folder prefix;
};

struct Answer {
    int status = 0;
    std::string head;
    std::string body;

    [[nodiscard]] json value() const { return json::parse(body); }
    [[nodiscard]] std::string error() const { return value().at("error"); }
};

class RunningStudio {
public:
    // These replace the ones that the page would send. An empty value leaves the header out.
    using Headers = std::map<std::string, std::string>;

    // Returns once it has printed its address.
    explicit RunningStudio(const Shell& shell, const std::string& arguments = "scene.xml --port 0 --no-open");

    [[nodiscard]] Answer ask(const std::string& method, const std::string& target, const std::string& body = "",
                             Headers headers = {}) const;
    [[nodiscard]] Answer open(const std::string& path) const;
    [[nodiscard]] Answer save(const std::string& path, const std::string& text, const json& revision) const;
    [[nodiscard]] Answer control(const json& order) const;

    // For a request that saves a new machine.
    static std::string new_file_body() { return json{{"text", machine_xml()}, {"revision", nullptr}}.dump(); }

    Background process;
    std::string address;
    std::string port;
    std::string token;
};

} // namespace ebertan::test
