// ebertan_fuzz TARGET [--mutations COUNT] [--from NUMBER] [INPUT...]
//
// Runs these inputs, or else the target's seeds and kept inputs. Then runs numbered mutations of the seeds,
// each of which is the same on every machine.
#include "fuzz/mutation.hpp"
#include "fuzz/target.hpp"
#include "fuzz/trial.hpp"
#include "support/folder.hpp"

#include <cstdio>
#include <fstream>

namespace ebertan::fuzz {
namespace {

namespace fs = std::filesystem;

struct Request {
    std::string target;
    uint32_t mutations = 0;
    uint32_t first_mutation = 0;
    std::vector<fs::path> inputs;
};

Request request_in(const std::vector<std::string>& words) {
    Request request{.target = words.empty() ? "" : words.front()};
    for (size_t index = 1; index < words.size(); ++index) {
        if (!words[index].starts_with('-')) {
            request.inputs.emplace_back(words[index]);
        } else if ((words[index] == "--mutations" || words[index] == "--from") && index + 1 < words.size()) {
            uint32_t& number = words[index] == "--from" ? request.first_mutation : request.mutations;
            number = static_cast<uint32_t>(std::stoul(words[++index]));
        } else {
            throw std::invalid_argument("the options are --mutations COUNT and --from NUMBER");
        }
    }
    return request;
}

// Each input is written to a file before it runs, so that one that ends the process is left there.
class Runner {
public:
    Runner(Target& target, fs::path last_input) : target_(target), last_input_(std::move(last_input)) {}

    bool run(const std::string& name, const std::string& input) {
        std::ofstream(last_input_, std::ios::binary) << input;
        try {
            return target_.run(input);
        } catch (const std::exception& failure) {
            throw std::runtime_error(name + ", now in " + last_input_.string() + ": " + failure.what());
        }
    }

    void run_files(const fs::path& path) {
        if (!fs::is_directory(path)) {
            expect(fs::exists(path), path.string() + " exists");
            run(path.string(), test::read_file(path));
            return;
        }
        for (const auto& [name, input] : files_under(fs::absolute(path))) {
            run(name, input);
        }
    }

    void run_seeds(const std::vector<std::string>& seeds) {
        size_t accepted = 0;
        for (size_t seed = 0; seed < seeds.size(); ++seed) {
            accepted += run("seed " + std::to_string(seed), seeds[seed]) ? 1 : 0;
        }
        expect_most_seeds(accepted, seeds.size());
    }

    void run_mutations(const std::vector<std::string>& seeds, const Request& request) {
        const std::vector<std::string> words = words_in(dictionary_of(request.target));
        uint64_t checksum = 0;
        uint32_t accepted = 0;
        for (uint32_t done = 0; done < request.mutations; ++done) {
            const uint32_t number = request.first_mutation + done;
            std::string input = seeds[number % seeds.size()];
            if (!mutate_in_shape(input, number)) {
                mutate_bytes(input, number, words);
            }
            for (const char byte : input) {
                checksum = checksum * 257 + static_cast<uint8_t>(byte);
            }
            accepted += run("mutation " + std::to_string(number), input) ? 1 : 0;
        }
        std::fprintf(stderr, "%u of %u mutations are accepted; their checksum is %s\n", accepted,
                     request.mutations, std::to_string(checksum).c_str());
    }

private:
    Target& target_;
    fs::path last_input_;
};

void serve(const Request& request, const fs::path& folder) {
    const std::unique_ptr<Target> target = target_named(request.target);
    const fs::path last_input = folder / (request.target + "-input");
    Runner runner(*target, last_input);
    for (const fs::path& input : request.inputs) {
        runner.run_files(input);
    }
    const std::vector<std::string> seeds = target->seeds();
    if (request.inputs.empty()) {
        runner.run_seeds(seeds);
        if (fs::exists(kept_inputs_of(request.target))) {
            runner.run_files(kept_inputs_of(request.target));
        }
    }
    if (request.mutations > 0) {
        runner.run_mutations(seeds, request);
    }
    fs::remove(last_input);
}

} // namespace
} // namespace ebertan::fuzz

int main(int count, char** arguments) try {
    using namespace ebertan::fuzz;
    serve(request_in({arguments + 1, arguments + count}), fs::path(arguments[0]).parent_path());
    return 0;
} catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
}
