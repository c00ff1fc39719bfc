using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.Loader;

namespace Ebertan.Bridge;

// One script in one world. It has an assembly of its own, which is collected some time after `Dispose`.
sealed unsafe class Script(ebt_host* host, string path) : IDisposable
{
    sealed class Context(string name) : AssemblyLoadContext(name, isCollectible: true)
    {
        // This assembly is not in the default context, where a script would look for it.
        protected override Assembly? Load(AssemblyName name) =>
            name.Name == typeof(Npc).Assembly.GetName().Name ? typeof(Npc).Assembly : null;
    }

    public const BindingFlags DeclaredMembers =
        BindingFlags.DeclaredOnly | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance;

    readonly Context context = new(path);
    Compiler? compiler; // only while it opens
    bool failed;

    // Holds what is described to the host.
    public Arena Arena { get; } = new();

    // For the ticking thread.
    public Services Services { get; } = new(host);

    // Null if errors have been reported.
    public ebt_library? Open(IEnumerable<SourceFile> files)
    {
        compiler = new(host, files);
        using MemoryStream? image = compiler.Emit();
        if (image is null)
        {
            return null;
        }
        Type[] types = context.LoadFromStream(image).GetTypes();
        Prepare(types);
        AskForFunctions(compiler.StringLiterals);
        ebt_library library = Describe(types);
        compiler = null;
        return failed ? null : library;
    }

    // Reports an error at the declaration of a type or a field, while the script opens.
    public void Reject(MemberInfo member, string cause)
    {
        compiler!.FaultAt(member, cause).Report(host);
        failed = true;
    }

    public byte* HelpOf(MemberInfo member) => Arena.Text(member.GetCustomAttribute<HelpAttribute>()?.Text);

    public void Dispose()
    {
        Arena.Dispose();
        Services.Dispose();
        context.Unload();
    }

    // Turns a type's methods into machine code, which would otherwise stall the tick that first calls each.
    public static void CompileNow(Type type)
    {
        RuntimeTypeHandle[] arguments = [.. type.GenericTypeArguments.Select(argument => argument.TypeHandle)];
        foreach (MethodInfo method in type.GetMethods(DeclaredMembers | BindingFlags.Static)
                     .Where(method => !method.ContainsGenericParameters && method.GetMethodBody() is not null))
        {
            RuntimeHelpers.PrepareMethod(method.MethodHandle, arguments);
        }
    }

    // Static initialisers run first, so that one that throws fails the load and not a think.
    static void Prepare(Type[] types)
    {
        Type[] closed = [.. types.Where(type => !type.ContainsGenericParameters)];
        Array.ForEach(closed, type => RuntimeHelpers.RunClassConstructor(type.TypeHandle));
        Array.ForEach([.. closed, typeof(Npc), typeof(Vocabulary), typeof(Texts)], CompileNow);
    }

    // The host must hear in setup of any function that keeps its callers on the ticking thread.
    void AskForFunctions(IEnumerable<string> literals)
    {
        foreach (string name in literals.Intersect(Services.Functions.All()))
        {
            host->function_id(host, Services.Scratch().Text(name));
        }
    }

    ebt_library Describe(Type[] types)
    {
        ebt_library library = new()
        {
            size = (uint)sizeof(ebt_library),
            id = Arena.Text(Path.GetFileNameWithoutExtension(path)),
            version = Arena.Text(""),
        };
        if (OnlyClass(types, "behaviour", type => BehaviourClass.StatesOf(type) is not null) is { } behaviour)
        {
            library.behaviours = Arena.ListOf(BehaviourClass.Describe(this, behaviour));
            library.behaviour_count = 1;
        }
        if (OnlyClass(types, "task script", typeof(TaskScript).IsAssignableFrom) is { } tasks)
        {
            library.task_scripts = Arena.ListOf(TaskScriptClass.Describe(this, tasks));
            library.task_script_count = 1;
        }
        if (OnlyClass(types, "set of mover hooks", typeof(MoverHooks).IsAssignableFrom) is { } hooks)
        {
            library.mover_hooks = Arena.ListOf(MoverHooksClass.Describe(this, hooks));
            library.mover_hook_count = 1;
        }
        if (!failed && library.behaviour_count + library.task_script_count + library.mover_hook_count == 0)
        {
            new Fault(path, 0, "no class in it derives from Behaviour<State>, TaskScript or MoverHooks")
                .Report(host);
            failed = true;
        }
        return library;
    }

    Type? OnlyClass(Type[] types, string kind, Func<Type, bool> isOfKind)
    {
        Type[] found =
            [.. types.Where(type => !type.IsAbstract && !type.ContainsGenericParameters && isOfKind(type))];
        foreach (Type extra in found.Skip(1))
        {
            Reject(extra, $"a script has one {kind}, and this one has {found[0].Name} already; "
                          + "make a base class abstract");
        }
        if (found is [var first, ..] && first.GetConstructor(DeclaredMembers, []) is null)
        {
            Reject(first, $"{first.Name} needs a constructor without arguments");
            return null;
        }
        return found.FirstOrDefault();
    }
}
