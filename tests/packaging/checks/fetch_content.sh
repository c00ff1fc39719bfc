#!/usr/bin/env bash
# A game that fetches Ebertan's source: first with a shared core, and then with everything linked in.
# shellcheck source=tests/packaging/expect.sh
. "$(dirname "$0")/../expect.sh"

# Unoptimised and joined builds are the quickest, and must give the same hash. The second reuses most of the first.
git clone -q --bare "$source" ebertan.git
cmake -S "$tests/packaging/game" -B build -G Ninja -DEBERTAN_URL="file://$PWD/ebertan.git" -DCMAKE_UNITY_BUILD=ON \
    -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
cmake --build build --target game unbundled_game --parallel "$(nproc)"
expect_game build/unbundled_game
mv build/bundle shared

# It adds no tests, and leaves the game's settings alone.
expect "Total Tests: 0" ctest --test-dir build -N
expect "CMAKE_BUILD_TYPE:STRING=;" sed -n 's/^CMAKE_BUILD_TYPE:.*/&;/p' build/CMakeCache.txt
expect '["-I","-c","-o"]' jq -c '[.[] | .command | select(contains("/game.dir/")) | scan(" (-.)")[]] | unique' \
    build/compile_commands.json

rm -r build/_deps/ebertan-build/lib
cmake build -DEBERTAN_SHARED=OFF -DEBERTAN_BUILD_PLUGINS=OFF
cmake --build build --parallel "$(nproc)"
cmake --install build --prefix "$PWD/installed"
mv build/bundle static
rm -rf build ebertan.git

expect_game shared/game
test -z "$(find static -name '*.so*')"
expect_game static/game
mkdir -p installed/bin
expect_installed_games "$PWD/installed" -DGAME_LINKS_BEHAVIOURS
