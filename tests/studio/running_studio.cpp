#include "studio/running_studio.hpp"

#include <array>

#include <netinet/in.h>
#include <sys/socket.h>

namespace ebertan::test {
namespace {

// All that the server says before it closes the connection.
std::string reply_to(const std::string& port, std::string_view request) {
    const int connection = socket(AF_INET, SOCK_STREAM, 0);
    const timeval patience{.tv_sec = 60};
    setsockopt(connection, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof(patience));
    sockaddr_in server{};
    server.sin_family = AF_INET;
    server.sin_port = htons(static_cast<uint16_t>(std::stoi(port)));
    server.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    REQUIRE(connect(connection, reinterpret_cast<const sockaddr*>(&server), sizeof(server)) == 0);
    send(connection, request.data(), request.size(), MSG_NOSIGNAL); // a refusal may cut it short
    std::string received;
    std::array<char, 4096> part{};
    for (ssize_t count = 0; (count = recv(connection, part.data(), part.size(), 0)) > 0;) {
        received.append(part.data(), static_cast<size_t>(count));
    }
    close(connection);
    return received;
}

std::string machine_target(const std::string& path) {
    constexpr std::string_view digits = "0123456789ABCDEF";
    std::string target = "/api/machine?path=";
    for (const char letter : path) {
        const auto byte = static_cast<unsigned char>(letter);
        target += {'%', digits[byte / 16], digits[byte % 16]};
    }
    return target;
}

Background start_afresh(const Shell& shell, const std::string& arguments) {
    fs::remove(shell.folder.path() / "stdout"); // or an earlier start's address would be taken for this one's
    return {shell, "studio " + arguments};
}

} // namespace

std::string machine_xml(const std::string& second_state) {
    return "<Machine format='1'>\n<State name='Wait'><Enter><Call>ff_Stand</Call></Enter>\n<Transition to='" +
           second_state + "' when='hp > 0'/></State>\n<State name='" + second_state +
           "'><Enter><Call>ff_Stand</Call></Enter></State>\n</Machine>\n";
}

Project::Project() {
    program = prefix.path() / BIN_DIR / "ebertan";
    fs::create_directories(prefix.path() / BIN_DIR);
    fs::copy_file(EBERTAN_PROGRAM, program);
    prefix.write(PAGE_DIR "/index.html", "<title>Studio</title>");
    prefix.write(PAGE_DIR "/studio.js", "export {};");
    fs::copy(SHIPPED_CONFIG, prefix.path() / CONFIG_DIR, fs::copy_options::recursive);

    folder.write("machines/Idler.xml", machine_xml());
    scene(npc_xml("Orla", {4, 16}, "Adept", "<FSM>Idler</FSM>"));
}

RunningStudio::RunningStudio(const Shell& shell, const std::string& arguments)
    : process(start_afresh(shell, arguments)) {
    process.wait_for("stdout", "Ctrl-C");
    const std::string output = shell.read("stdout");
    constexpr std::string_view start = "http://127.0.0.1:";
    REQUIRE(contains(output, start));
    std::istringstream(output.substr(output.find(start))) >> address;
    port = std::to_string(std::stoi(address.substr(start.size())));
    token = address.substr(address.find('=') + 1);
}

Answer RunningStudio::ask(const std::string& method, const std::string& target, const std::string& body,
                          Headers headers) const {
    headers.insert({{"Host", "127.0.0.1:" + port},
                    {"X-Ebertan-Token", token},
                    {"Content-Length", method == "GET" ? "" : std::to_string(body.size())}});
    std::ostringstream request;
    request << method << ' ' << target << " HTTP/1.1\r\n";
    for (const auto& [name, value] : headers) {
        if (!value.empty()) {
            request << name << ": " << value << "\r\n";
        }
    }
    request << "\r\n" << body;
    const std::string received = reply_to(port, request.str());
    const size_t gap = received.find("\r\n\r\n");
    REQUIRE(gap != std::string::npos);
    return {std::stoi(received.substr(received.find(' '))), received.substr(0, gap), received.substr(gap + 4)};
}

Answer RunningStudio::open(const std::string& path) const {
    return ask("GET", machine_target(path));
}

Answer RunningStudio::save(const std::string& path, const std::string& text, const json& revision) const {
    return ask("PUT", machine_target(path), json{{"text", text}, {"revision", revision}}.dump());
}

Answer RunningStudio::control(const json& order) const {
    return ask("POST", "/api/control", order.dump());
}

} // namespace ebertan::test
