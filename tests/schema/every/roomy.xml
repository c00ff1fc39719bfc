<Scenario><Map cellsPerNPC="4"/></Scenario>
