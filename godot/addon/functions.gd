class_name EbertanFunctions
extends Node
## Gives machines, trees and scripts the methods of a script that extends this.
##
## Make it a child of the [EbertanWorld]. Each method whose name has no underscore in front is:
## [br]- a condition or a value, if it returns one. It runs during the tick.
## [br]- a command, if it returns [code]void[/code]. It runs after the tick, so it may give orders.
## [br]- a lasting action, if it returns an [enum Outcome]. It runs in each think until it ends.
## If it is stopped before that, the method [code]_halt_NAME[/code] is called, if there is one.
## [br]A first parameter named [code]agent[/code], or [code]npc[/code] for the [int], is the caller.
## Others, and results, are [bool], [int], [float], [String], a vector or an [EbertanAgent].

enum Outcome { RUNNING, SUCCESS, FAILURE }

## In a lasting action: whether this is its first call.
var is_starting := false
## In a lasting action: the game time since its first call. It is kept in saves and snapshots.
var seconds_running := 0.0
var world: EbertanWorld:
	get:
		return get_parent() as EbertanWorld
