// The patrol machine, on which `ebertan bench` compares every kind of behaviour.
using System.Runtime.CompilerServices;
using Ebertan;

[Help("Wanders, shoots until its resources are spent, runs away and refills")]
class Patroller : Behaviour<Patroller.State>
{
    public enum State { Patrol, Attack, RunAway, Refill }

    const double ChanceToSetOut = 0.1; // at each think
    const int LongestStroll = 8; // cells, along each axis
    const float ShootingDistance = 4;

    public override State Think(Npc npc, State state)
    {
        switch (state)
        {
            case State.Patrol:
                return npc.NearestEnemy is { } intruder && HasResources(npc)
                    ? Attack(npc, intruder)
                    : Patrol(npc);
            case State.Attack when npc.Target is { } target:
                return HasResources(npc) ? Attack(npc, target) : RunAway(npc);
            case State.Attack:
                return HasResources(npc) ? BeginPatrol(npc) : BeginRefill(npc);
            case State.RunAway:
                return npc.SeesEnemy ? RunAway(npc) : BeginRefill(npc);
            case State.Refill when HasResources(npc):
                return npc.NearestEnemy is { } enemy ? Attack(npc, enemy) : BeginPatrol(npc);
            default:
                return Refill(npc);
        }
    }

    static bool HasResources(Npc npc) => npc.Variable("resources") > 0;

    static int Stroll(Npc npc, int draw) => (int)(npc.Random(draw) * (2 * LongestStroll + 1)) - LongestStroll;

    static State BeginPatrol(Npc npc)
    {
        npc.AimAt(null);
        npc.Stand();
        return Patrol(npc);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    static State Patrol(Npc npc)
    {
        bool walking = npc.Move == Move.To && npc.Movement == Movement.UnderWay;
        if (!walking && npc.Random(0) < ChanceToSetOut)
        {
            Cell goal = new(npc.Cell.X + Stroll(npc, 1), npc.Cell.Z + Stroll(npc, 2));
            if (npc.CanStand(goal))
            {
                npc.GoTo(goal);
            }
        }
        return State.Patrol;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    static State Attack(Npc npc, NpcId enemy)
    {
        npc.Approach(enemy, ShootingDistance);
        npc.Cast("Shoot");
        return State.Attack;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    static State RunAway(Npc npc)
    {
        npc.Flee();
        return State.RunAway;
    }

    static State BeginRefill(Npc npc)
    {
        npc.AimAt(null);
        return Refill(npc);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    static State Refill(Npc npc)
    {
        npc.Stand();
        npc.Cast("Refill");
        return State.Refill;
    }
}
