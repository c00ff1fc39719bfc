extends RefCounted
## config/machines/Patrol.xml in plain GDScript. It reads senses, and writes what it wants.

enum State { PATROL, ATTACK, RUN_AWAY, REFILL }
enum Move { STAND, TO, FOLLOW, FLEE }

const STATE_NAMES: PackedStringArray = ["Patrol", "Attack", "RunAway", "Refill"]

var sees_enemy := false
var has_target := false
var under_way := false
var resources := 0.0
var nearest_enemy := 0
var cell := Vector2i.ZERO

var state := State.PATROL
var move := Move.STAND
var goal := Vector2i.ZERO
var distance := 0.0
var target := 0
var action := &""


func think() -> void:
	match state:
		State.PATROL:
			if sees_enemy and resources > 0:
				_attack()
			else:
				_wander(8)
		State.ATTACK:
			if not has_target and resources > 0:
				_patrol()
			elif not has_target:
				_refill()
			elif resources == 0:
				state = State.RUN_AWAY
				move = Move.FLEE
			else:
				action = &"Shoot"
		State.RUN_AWAY:
			if not sees_enemy:
				_refill()
		State.REFILL:
			if resources > 0 and sees_enemy:
				_attack()
			elif resources > 0:
				_patrol()
			else:
				action = &"Refill"


func _patrol() -> void:
	state = State.PATROL
	target = 0
	move = Move.STAND
	_wander(8)


func _attack() -> void:
	state = State.ATTACK
	target = target if target != 0 else nearest_enemy
	move = Move.FOLLOW
	distance = 4
	action = &"Shoot"


func _refill() -> void:
	state = State.REFILL
	target = 0
	move = Move.STAND
	action = &"Refill"


func _wander(cells: int) -> void:
	if not (move == Move.TO and under_way) and randf() < 0.1:
		move = Move.TO
		goal = cell + Vector2i(randi_range(-cells, cells), randi_range(-cells, cells))
