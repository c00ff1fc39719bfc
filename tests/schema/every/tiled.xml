<Scenario><Map tiled="blank.tmx"/></Scenario>
