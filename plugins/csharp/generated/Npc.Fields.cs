// Written by `./dev generate` from plugins/bindings. Do not edit.
namespace Ebertan;

public readonly unsafe ref partial struct Npc
{
    /// <summary>The NPC's own handle.</summary>
    public NpcId Self => new(senses->self);

    /// <summary>The number of the NPC's side.</summary>
    public int Side => (int)senses->side;

    /// <summary>The cell that the NPC is in.</summary>
    public Cell Cell => senses->cell;

    /// <summary>The position of the NPC's feet.</summary>
    public Point Position => senses->position;

    /// <summary>The way that the NPC faces, in degrees clockwise from north, from 0 up to 360.</summary>
    public float Heading => senses->heading;

    /// <summary>The NPC's hit points.</summary>
    public float Hp => senses->hp;

    /// <summary>The NPC's maximum hit points.</summary>
    public float MaxHp => senses->max_hp;

    /// <summary>How many enemies the NPC sees.</summary>
    public int EnemyCount => senses->sees_more == 0 ? (int)senses->enemies : CountSeen(Relation.Enemy);

    /// <summary>How many of the enemies that it sees are targeting it.</summary>
    public int AttackerCount => senses->sees_more == 0 ? (int)senses->attackers : CountSeen(Relation.Enemy, Self);

    /// <summary>The nearest enemy that the NPC sees.</summary>
    public NpcId? NearestEnemy => NpcId.From(senses->nearest_enemy);

    /// <summary>The distance to the nearest enemy that it sees; 0 if there is none.</summary>
    public float EnemyDistance => senses->enemy_distance;

    /// <summary>The last enemy that it saw, preferring its target. Cleared when that enemy dies.</summary>
    public NpcId? LastEnemy => NpcId.From(senses->last_enemy);

    /// <summary>The cell where it last saw that enemy.</summary>
    public Cell LastEnemyCell => senses->last_enemy_cell;

    /// <summary>The point where it last saw that enemy.</summary>
    public Point LastEnemyPosition => senses->last_enemy_position;

    /// <summary>The seconds since it last saw that enemy.</summary>
    public float LastEnemySeconds => senses->last_enemy_seconds;

    /// <summary>Who last hurt the NPC, by damage or otherwise. Cleared when that character dies.</summary>
    public NpcId? HitBy => NpcId.From(senses->hit_by);

    /// <summary>Who last changed its variables or gave it a status, if anyone has since its last think.</summary>
    public NpcId? AffectedBy => NpcId.From(senses->affected_by);

    /// <summary>The NPC's target when this think began. Cleared when the target dies.</summary>
    public NpcId? Target => NpcId.From(senses->target);

    /// <summary>The distance to its target.</summary>
    public float TargetDistance => senses->target_distance;

    /// <summary>The cell that its target is in.</summary>
    public Cell TargetCell => senses->target_cell;

    /// <summary>The position of its target.</summary>
    public Point TargetPosition => senses->target_position;

    /// <summary>Whether its target is an enemy that it sees.</summary>
    public bool SeesTarget => senses->target_seen != 0;

    /// <summary>The progress of its current move.</summary>
    public Movement Movement => senses->movement;

    /// <summary>The result of the action that it requested in its last think.</summary>
    public CastResult CastResult => senses->cast;

    /// <summary>The action in progress.</summary>
    public string? Casting => cursor.Actions.Name(senses->casting);

    /// <summary>The range of its longest-range attack; 0 if it has none.</summary>
    public float AttackRange => senses->attack_range;

    /// <summary>Identifies the current task: each of the NPC's tasks has a different number.</summary>
    public long TaskNumber => senses->task;

    /// <summary>The next place of its task.</summary>
    public Cell TaskPlace => senses->task_place;

    /// <summary>The next place of its task, as a point.</summary>
    public Point TaskPosition => senses->task_position;

    /// <summary>The seconds left for its task; the largest float if there is no time limit.</summary>
    public float TaskSecondsLeft => senses->task_seconds_left;

    /// <summary>How the NPC moves. Reading it includes changes made in this think.</summary>
    public Move Move { get => Intent->move; set => Intent->move = value; }

    /// <summary>The speed in cells per second, up to 1,000. With 0, the pace sets the speed.</summary>
    public float Speed { get => Intent->speed; set => Intent->speed = value; }

    /// <summary>The cell to go to.</summary>
    public Cell Goal { get => Intent->goal; set => Intent->goal = value; }

    /// <summary>The point to go to, if the goal is a point.</summary>
    public Point GoalPosition { get => Intent->goal_position; set => Intent->goal_position = value; }

    /// <summary>Multiplies the damage of actions that the NPC starts. From 0 to 10, initially 1.</summary>
    public float DamageScale { get => Intent->damage_scale; set => Intent->damage_scale = value; }

    /// <summary>Multiplies the healing of actions that the NPC starts. From 0 to 10, initially 1.</summary>
    public float HealingScale { get => Intent->healing_scale; set => Intent->healing_scale = value; }
}
