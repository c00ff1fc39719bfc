// The environment that .NET starts in. It has no other switch for its diagnostics, and on cultures the
// environment overrules runtimeconfig.json.
#pragma once

namespace ebertan::csharp {

// Stands in for the game's environment while it lives. Only one may ever be made at a time.
//
// It swaps the whole array, as setenv may free one that another thread of the game is reading.
class StartingEnvironment {
public:
    StartingEnvironment();
    ~StartingEnvironment();
    StartingEnvironment(const StartingEnvironment&) = delete;
    StartingEnvironment& operator=(const StartingEnvironment&) = delete;

private:
    char** games_own_;
};

} // namespace ebertan::csharp
