ebertan_shipped_plugin(planner duel.cpp duel_table.cpp lookahead.cpp planner.cpp selector.cpp style.cpp surefoot.cpp
  window.cpp)
