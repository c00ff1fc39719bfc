ebertan_shipped_plugin(basic_fsm basic_fsm.cpp conduct.cpp description.cpp judgement.cpp machine.cpp targets.cpp)
