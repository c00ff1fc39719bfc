---@meta
-- The named functions of the shipped plugins, for the Lua language server. `ebertan plugins` lists them all.

---Whether it sees an enemy
---@return boolean
function ff_CanSeeEnemy() end

---Whether it sees its target
---@return boolean
function ff_CanSeeTarget() end

---Whether it is without a living target
---@return boolean
function ff_EnemyDead() end

---Whether it sees an enemy within reach of an attack
---@return boolean
function ff_EnemyInRange() end

---Cells to the nearest enemy that it sees; 0 without one
---@return number
function ff_EnemyDistance() end

---How many enemies it sees
---@return number
function ff_CountEnemies() end

---Cells to a place or a point, in a straight line
---@param place ebertan.Where
---@return number
function ff_DistanceTo(place) end

---Whether it has a task
---@return boolean
function ff_HasTask() end

---Whether it has got where it was going
---@return boolean
function ff_Arrived() end

---Whether it is on its way somewhere
---@return boolean
function ff_IsMoving() end

---Whether an action is under way
---@return boolean
function ff_IsCasting() end

---Whether it could start an action now
---@param action string
---@return boolean
function ff_CanCast(action) end

---Whether someone has hurt it since its last think
---@return boolean
function ff_WasHit() end

---Whether the game has broken off its action since its last think
---@return boolean
function ff_WasInterrupted() end

---Whether a noise or another stimulus has just reached it
---@return boolean
function ff_HeardNoise() end

---Its hp, as a share of the maximum from 0 to 1
---@return number
function ff_GetHealth() end

---Its variable resources
---@return number
function ff_GetResources() end

---One of its variables
---@param name string
---@return number
function ff_GetVariable(name) end

---A repeatable number from 0 up to 1, which is new at each tick
---@return number
function ff_Random() end

---Starts its strongest attack on its target, or on the nearest enemy
function ff_Shoot() end

---Starts an action
---@param action string
function ff_Cast(action) end

---Starts the action that its selector rates best, unless one is under way
function ff_CastBest() end

---Lets its target go
function ff_DropTarget() end

---Stops walking
function ff_Stand() end

---Walks to a place or a point
---@param place ebertan.Where
function ff_GoTo(place) end

---Runs to a place or a point
---@param place ebertan.Where
function ff_RunTo(place) end

---Moves at so many cells a second from now on; with 0 its pace decides
---@param speed number
function ff_SetSpeed(speed) end

---Walks through the places of its task
function ff_FollowTask() end

---Now and then strolls off, by up to so many cells each way
---@param cells number
function ff_Wander(cells) end

---Runs to within a distance of its target, or targets the nearest enemy
---@param distance number
function ff_Approach(distance) end

---Runs from the enemies that it sees, and from its target
function ff_Flee() end

---Walks to where it last saw an enemy
function ff_Search() end

---Walks to the noise that has just reached it, if one has
function ff_GoToNoise() end

---Speaks a line
---@param text string
function ff_Say(text) end

---Sets one of its variables
---@param name string
---@param value number
function ff_SetVariable(name, value) end

---Tells the story that it uses an object
---@param object string
function ff_Use(object) end

---Faces its target, or else the way that it goes, from now on
function ff_FaceAhead() end

---Turns to so many degrees clockwise from north, and stays so
---@param degrees number
function ff_FaceHeading(degrees) end

---Turns to a place, and keeps turned to it
---@param place ebertan.Where
function ff_FacePlace(place) end

---Walks to within so many cells of a place
---@param place ebertan.Where
---@param within number
function ff_GoNear(place, within) end

---Runs to within so many cells of a place
---@param place ebertan.Where
---@param within number
function ff_RunNear(place, within) end

---As ff_CastBest, but only if it is hurt
function ff_TendWounds() end

---The first tick by which so many seconds will have passed
---@param seconds number
---@return number
function ff_TickAfter(seconds) end

---Makes a character its target
---@param who ebertan.Npc
function ff_AimAt(who) end

---Whether it sees its target within reach of an attack
---@return boolean
function ff_TargetInRange() end

---Whether a character is alive
---@param who ebertan.Npc
---@return boolean
function ff_IsAlive(who) end

---Whether a character is a living enemy
---@param who ebertan.Npc
---@return boolean
function ff_IsEnemy(who) end

---Whether a character is a living ally
---@param who ebertan.Npc
---@return boolean
function ff_IsAlly(who) end

---Where a living character is, seen or not; or else its own place
---@param who ebertan.Npc
---@return ebertan.Cell
function ff_PlaceOf(who) end

---A character's hp, as a share of the maximum from 0 to 1
---@param who ebertan.Npc
---@return number
function ff_HealthOf(who) end

---Sends a character a message about its target and that one's place, or its own
---@param who ebertan.Npc
---@param kind string
function ff_Tell(who, kind) end

---As ff_Tell, to all of its side within so many cells; with 0, however far
---@param kind string
---@param cells number
function ff_CallAllies(kind, cells) end

---Makes a stimulus that reaches everyone within so many cells
---@param kind string
---@param cells number
function ff_MakeNoise(kind, cells) end

---Whether a message of a kind has just reached it
---@param kind string
---@return boolean
function ff_GotMessage(kind) end

---The place in the first new message of a kind; or else its own place
---@param kind string
---@return ebertan.Cell
function ff_MessagePlace(kind) end

---Whether it was just called for help, or hit by an enemy other than the nearest that it sees
---@return boolean
function ff_IsAlarmed() end

---Where that attacker is, or where help is wanted; or else its own place
---@return ebertan.Cell
function ff_AlarmPlace() end

---Whether a stimulus has just reached it that is not from the nearest enemy that it sees
---@return boolean
function ff_HeardStrangeNoise() end

---Where the strongest strange noise was; or else its own place
---@return ebertan.Cell
function ff_NoisePlace() end

---The name of its squad; empty without one
---@return string
function ff_SquadName() end

---How many of its squad live; 1 without one
---@return number
function ff_SquadSize() end

---Its rank among the living of its squad, from 0 for the leader
---@return number
function ff_SquadRank() end

---The living member of its squad who has this rank
---@param rank number
---@return ebertan.Npc?
function ff_SquadMember(rank) end

---The leader of its squad; itself without one
---@return ebertan.Npc?
function ff_Leader() end

---Whether it leads its squad, or has none
---@return boolean
function ff_IsLeader() end

---Whether its leader stands, and all who keep formation are in their places
---@return boolean
function ff_IsFormed() end

---Gives its squad a formation (column, line, wedge or ring) and a spacing in cells
---@param formation "column"|"line"|"wedge"|"ring"
---@param spacing number
function ff_SetFormation(formation, spacing) end

---Keeps its place in its squad's formation
function ff_KeepFormation() end

---Walks to a place if it leads, and else keeps formation
---@param place ebertan.Where
function ff_MarchTo(place) end

---Queues for a token to attack its target, or else the nearest enemy
function ff_AskToken() end

---Gives up its token, or its place in the queue
function ff_ReleaseToken() end

---Whether it holds a token for whom it would attack, or needs none
---@return boolean
function ff_HasToken() end

---How aware it is of an enemy, from 0 to 1
---@param who ebertan.Npc
---@return number
function ff_AwarenessOf(who) end

---Its highest awareness of an enemy that it does not see, from 0 to 1
---@return number
function ff_Suspicion() end

---Where it last glimpsed that enemy; or else its own place
---@return ebertan.Point
function ff_SuspicionPlace() end

---Whether the blackboard of its `squad` or its `side` has this key
---@param board "squad"|"side"
---@param key string
---@return boolean
function ff_BoardHas(board, key) end

---A number from a blackboard; or else 0
---@param board "squad"|"side"
---@param key string
---@return number
function ff_BoardNumber(board, key) end

---A name from a blackboard; or else an empty one
---@param board "squad"|"side"
---@param key string
---@return string
function ff_BoardName(board, key) end

---A place from a blackboard; or else its own
---@param board "squad"|"side"
---@param key string
---@return ebertan.Point
function ff_BoardPlace(board, key) end

---An NPC from a blackboard; or else nobody
---@param board "squad"|"side"
---@param key string
---@return ebertan.Npc?
function ff_BoardNpc(board, key) end

---Puts a number on a blackboard, after all have thought
---@param board "squad"|"side"
---@param key string
---@param value number
function ff_SetBoardNumber(board, key, value) end

---Puts a name on a blackboard
---@param board "squad"|"side"
---@param key string
---@param value string
function ff_SetBoardName(board, key, value) end

---Puts a place or a point on a blackboard
---@param board "squad"|"side"
---@param key string
---@param value ebertan.Where
function ff_SetBoardPlace(board, key, value) end

---Puts an NPC on a blackboard
---@param board "squad"|"side"
---@param key string
---@param value ebertan.Npc
function ff_SetBoardNpc(board, key, value) end

---Adds to a number on a blackboard. What others add in that tick counts too
---@param board "squad"|"side"
---@param key string
---@param amount number
function ff_AddBoardNumber(board, key, amount) end

---Takes a key off a blackboard
---@param board "squad"|"side"
---@param key string
function ff_EraseFromBoard(board, key) end

---Whether it could attack a living character from within `leash` cells of a post
---@param who ebertan.Npc
---@param post ebertan.Where
---@param leash number
---@return boolean
function ff_CanStrike(who, post, leash) end

---Whether a step towards a goal could take it over `leash` cells from a post
---@param goal ebertan.Where
---@param post ebertan.Where
---@param leash number
---@return boolean
function ff_IsHeldBack(goal, post, leash) end

---Drops its target, and strolls about
function ff_Patrol() end

---Closes on its target, or on the nearest enemy, and casts Shoot
function ff_Attack() end

---Flees from the enemies that it sees
function ff_RunAway() end

---Drops its target, stands, and casts Refill
function ff_Refill() end

---Asks for the nearest free slot with a tag. It knows at its next think
---@param tag string
function ff_Claim(tag) end

---Gives up the slot that it holds
function ff_Release() end

---Whether it holds a slot that it claimed by this tag
---@param tag string
---@return boolean
function ff_HasClaim(tag) end

---Whether it stands on the slot that it holds
---@return boolean
function ff_IsAtClaim() end

---The name of the object whose slot it holds; empty without one
---@return string
function ff_ClaimedObject() end

---The place of the slot that it holds; its own without one
---@return ebertan.Point
function ff_ClaimedPlace() end

---How many slots with a tag nobody holds
---@param tag string
---@return number
function ff_FreeSlots(tag) end

---Asks for the best place by a query, about a point
---@param query string
---@param subject ebertan.Where
function ff_AskForPlace(query, subject) end

---Whether its question for a place is yet to be answered
---@return boolean
function ff_AwaitsPlace() end

---Whether its last question has found a place
---@return boolean
function ff_HasPlace() end

---The place that its last question found; or else its own
---@return ebertan.Point
function ff_FoundPlace() end

---Whether two of its own height would have nothing between them
---@param from ebertan.Where
---@param to ebertan.Where
---@return boolean
function ff_LineOfSight(from, to) end

---What its way would cost, in cells of plain ground; 1e9 if there is none
---@param from ebertan.Where
---@param to ebertan.Where
---@return number
function ff_PathCost(from, to) end

---How high the obstacle on a cell is; 0 without one
---@param place ebertan.Where
---@return number
function ff_ObstacleHeight(place) end
