---@meta
-- The named functions of the shipped plugins, for the Lua language server. `ebertan plugins` lists them all.

---Whether it sees an enemy
---@return boolean
function ff_CanSeeEnemy() end

---Whether it is without a living target
---@return boolean
function ff_EnemyDead() end

---Whether it sees an enemy within reach of an attack
---@return boolean
function ff_EnemyInRange() end

---Cells to the nearest enemy that it sees; 0 without one
---@return number
function ff_EnemyDistance() end

---Whether it has a task
---@return boolean
function ff_HasTask() end

---Whether it has got where it was going
---@return boolean
function ff_Arrived() end

---Whether someone has hurt it since its last think
---@return boolean
function ff_WasHit() end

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

---Stops walking
function ff_Stand() end

---Walks to a place
---@param place ebertan.Cell
function ff_GoTo(place) end

---Walks through the places of its task
function ff_FollowTask() end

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

---Drops its target, and strolls about
function ff_Patrol() end

---Closes on its target, or on the nearest enemy, and casts Shoot
function ff_Attack() end

---Flees from the enemies that it sees
function ff_RunAway() end

---Drops its target, stands, and casts Refill
function ff_Refill() end
