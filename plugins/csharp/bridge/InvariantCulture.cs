using System;
using System.Globalization;
using System.Threading;

namespace Ebertan.Bridge;

// Gives this thread the invariant culture while a script's code runs, and with it any thread that the script
// starts. A game that started .NET itself may have another, and gets it back.
readonly ref struct InvariantCulture : IDisposable
{
    readonly ExecutionContext? context = ExecutionContext.Capture(); // null if the game has suppressed its flow
    readonly CultureInfo culture = CultureInfo.CurrentCulture;

    public InvariantCulture() => Adopt(CultureInfo.InvariantCulture);

    // The context comes back first: setting the culture would stop a thread from following the game's default.
    public void Dispose()
    {
        if (context is not null)
        {
            ExecutionContext.Restore(context);
        }
        Adopt(culture);
    }

    // Setting it allocates.
    static void Adopt(CultureInfo wanted)
    {
        if (!ReferenceEquals(CultureInfo.CurrentCulture, wanted))
        {
            CultureInfo.CurrentCulture = wanted;
        }
    }
}
