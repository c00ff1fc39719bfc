// Written by `./dev generate` from plugins/bindings. Do not edit.
namespace Ebertan;

public readonly unsafe ref partial struct Npc
{
    /// <summary>How others refer to it.</summary>
    public NpcId Self => new(senses->self);

    /// <summary>Its side's number.</summary>
    public int Side => (int)senses->side;

    /// <summary>Where it is.</summary>
    public Cell Cell => senses->cell;

    /// <summary>The point where its feet are.</summary>
    public Point Position => senses->position;

    /// <summary>Degrees clockwise from north, from 0 up to 360.</summary>
    public float Heading => senses->heading;

    /// <summary>Its hit points.</summary>
    public float Hp => senses->hp;

    /// <summary>Its hit points when unhurt.</summary>
    public float MaxHp => senses->max_hp;

    /// <summary>How many enemies it sees.</summary>
    public int EnemyCount => senses->sees_more == 0 ? (int)senses->enemies : CountSeen(Relation.Enemy);

    /// <summary>How many of the enemies that it sees have it as their target.</summary>
    public int AttackerCount => senses->sees_more == 0 ? (int)senses->attackers : CountSeen(Relation.Enemy, Self);

    /// <summary>The nearest enemy that it sees.</summary>
    public NpcId? NearestEnemy => NpcId.From(senses->nearest_enemy);

    /// <summary>How far the nearest enemy is; 0 without one.</summary>
    public float EnemyDistance => senses->enemy_distance;

    /// <summary>The enemy that it saw last, its target before others, while that one lives.</summary>
    public NpcId? LastEnemy => NpcId.From(senses->last_enemy);

    /// <summary>Where it saw its last enemy.</summary>
    public Cell LastEnemyCell => senses->last_enemy_cell;

    /// <summary>The point where it saw its last enemy.</summary>
    public Point LastEnemyPosition => senses->last_enemy_position;

    /// <summary>How long ago it saw its last enemy.</summary>
    public float LastEnemySeconds => senses->last_enemy_seconds;

    /// <summary>Who hurt it last, by damage or otherwise, while that character lives.</summary>
    public NpcId? HitBy => NpcId.From(senses->hit_by);

    /// <summary>Who last changed its variables or gave it a status, if anyone has since its last think.</summary>
    public NpcId? AffectedBy => NpcId.From(senses->affected_by);

    /// <summary>Whom it was aiming at when this think began, while that one lives.</summary>
    public NpcId? Target => NpcId.From(senses->target);

    /// <summary>How far its target is.</summary>
    public float TargetDistance => senses->target_distance;

    /// <summary>Where its target is.</summary>
    public Cell TargetCell => senses->target_cell;

    /// <summary>The point where its target is.</summary>
    public Point TargetPosition => senses->target_position;

    /// <summary>Whether its target is among the enemies that it sees.</summary>
    public bool SeesTarget => senses->target_seen != 0;

    /// <summary>How its move is going.</summary>
    public Movement Movement => senses->movement;

    /// <summary>What came of the action that it asked for at its last think.</summary>
    public CastResult CastResult => senses->cast;

    /// <summary>The action under way.</summary>
    public string? Casting => cursor.Actions.Name(senses->casting);

    /// <summary>The range of its longest attack; 0 if it has none.</summary>
    public float AttackRange => senses->attack_range;

    /// <summary>A number that differs for each of its tasks.</summary>
    public long TaskNumber => senses->task;

    /// <summary>The next place of its task.</summary>
    public Cell TaskPlace => senses->task_place;

    /// <summary>The next place of its task, as a point.</summary>
    public Point TaskPosition => senses->task_position;

    /// <summary>The time left for its task; the largest float without a limit.</summary>
    public float TaskSecondsLeft => senses->task_seconds_left;

    /// <summary>The move that stands, counting what this think has decided so far.</summary>
    public Move Move { get => Intent->move; set => Intent->move = value; }

    /// <summary>Cells a second, up to 1,000; with 0 its pace decides.</summary>
    public float Speed { get => Intent->speed; set => Intent->speed = value; }

    /// <summary>Where it goes to.</summary>
    public Cell Goal { get => Intent->goal; set => Intent->goal = value; }

    /// <summary>Where it goes to, if that is a point.</summary>
    public Point GoalPosition { get => Intent->goal_position; set => Intent->goal_position = value; }

    /// <summary>From 0 to 10, at first 1: multiplies the damage of the actions that it starts.</summary>
    public float DamageScale { get => Intent->damage_scale; set => Intent->damage_scale = value; }

    /// <summary>From 0 to 10, at first 1: multiplies the healing of the actions that it starts.</summary>
    public float HealingScale { get => Intent->healing_scale; set => Intent->healing_scale = value; }
}
