// A version of the patrol machine in which every condition and every action is a named function.
using Ebertan;

[Help("The patrol machine, through named functions")]
class CallingPatroller : Behaviour<CallingPatroller.State>
{
    public enum State { Patrol, Attack, RunAway, Refill }

    public override State Think(Npc npc, State state)
    {
        state = Next(npc, state);
        switch (state)
        {
            case State.Patrol: npc.Call("ff_Patrol"); break;
            case State.Attack: npc.Call("ff_Attack"); break;
            case State.RunAway: npc.Call("ff_RunAway"); break;
            case State.Refill: npc.Call("ff_Refill"); break;
        }
        return state;
    }

    static State Next(Npc npc, State state) => state switch
    {
        State.Patrol when SeesEnemy(npc) && HasResources(npc) => State.Attack,
        State.Attack when npc.Ask<bool>("ff_EnemyDead") => HasResources(npc) ? State.Patrol : State.Refill,
        State.Attack when !HasResources(npc) => State.RunAway,
        State.RunAway when !SeesEnemy(npc) => State.Refill,
        State.Refill when HasResources(npc) => SeesEnemy(npc) ? State.Attack : State.Patrol,
        _ => state,
    };

    static bool SeesEnemy(Npc npc) => npc.Ask<bool>("ff_CanSeeEnemy");

    static bool HasResources(Npc npc) => npc.Ask<double>("ff_GetResources") > 0;
}
