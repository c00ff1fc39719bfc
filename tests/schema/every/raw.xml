<Scenario><Map heights="maps/level.raw" rawWidth="4" rawDepth="2" rawBits="16" rawByteOrder="big" rawType="signed"/></Scenario>
