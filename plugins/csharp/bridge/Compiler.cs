using System;
using System.Collections.Generic;
using System.Collections.Immutable;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Reflection.Metadata;
using System.Text;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;
using Microsoft.CodeAnalysis.Emit;

namespace Ebertan.Bridge;

// Compiles one script with Roslyn, and tells the host of all that is wrong with it.
sealed unsafe class Compiler
{
    // What a script can use. All of the framework would slow the first load, and keep 150 files open.
    static readonly MetadataReference[] References =
    [
        Reference(typeof(Npc).Assembly),
        .. new[]
        {
            "System.Private.CoreLib", "System.Runtime", "System.Collections", "System.Collections.Immutable",
            "System.Console", "System.Linq", "System.Memory", "System.Numerics.Vectors", "System.Threading",
        }.Select(name => Reference(Assembly.Load(name))),
    ];

    static readonly CSharpParseOptions Language = new(LanguageVersion.CSharp14);

    static readonly CSharpCompilationOptions Options = new(
        OutputKind.DynamicallyLinkedLibrary,
        optimizationLevel: OptimizationLevel.Release,
        nullableContextOptions: NullableContextOptions.Enable,
        concurrentBuild: false,
        deterministic: true,
        // "Never assigned", which a parameter seems to be.
        specificDiagnosticOptions: [new("CS0649", ReportDiagnostic.Suppress)]);

    readonly ebt_host* host;
    readonly CSharpCompilation compilation;

    public Compiler(ebt_host* host, IEnumerable<SourceFile> files)
    {
        this.host = host;
        IEnumerable<SyntaxTree> trees =
            files.Select(file => CSharpSyntaxTree.ParseText(file.Text, Language, file.Path, Encoding.UTF8));
        compilation = CSharpCompilation.Create("Script", trees, References, Options);
    }

    public IEnumerable<string> StringLiterals => Nodes<LiteralExpressionSyntax>()
        .Select(literal => literal.Token.Value)
        .OfType<string>();

    // The assembly; null if errors have been reported.
    public MemoryStream? Emit()
    {
        ImmutableArray<Diagnostic> diagnostics = compilation.GetDiagnostics();
        Report([.. diagnostics, .. ProcessorCalls.In(compilation)]);
        WarnOfStaticFields();
        if (diagnostics.Any(IsError))
        {
            return null;
        }
        // A script that the marks would break, as by using their names, does without.
        CSharpCompilation marked =
            compilation.RemoveAllSyntaxTrees().AddSyntaxTrees(compilation.SyntaxTrees.Select(LineMarks.AddTo));
        MemoryStream? image = Emit(marked, out _) ?? Emit(compilation, out diagnostics);
        Report(diagnostics.Where(IsError));
        return image;
    }

    // At the declaration of a type or a field of the script.
    public Fault FaultAt(MemberInfo member, string cause)
    {
        ISymbol? symbol = member is Type type
            ? compilation.Assembly.GetTypeByMetadataName(type.FullName!)
            : compilation.Assembly.GetTypeByMetadataName(member.DeclaringType!.FullName!)
                ?.GetMembers(member.Name).FirstOrDefault();
        return FaultAt(symbol?.Locations[0] ?? Location.None, cause);
    }

    static bool IsError(Diagnostic diagnostic) => diagnostic.Severity == DiagnosticSeverity.Error;

    static MemoryStream? Emit(CSharpCompilation compilation, out ImmutableArray<Diagnostic> diagnostics)
    {
        MemoryStream image = new();
        EmitResult result =
            compilation.Emit(image, options: new(debugInformationFormat: DebugInformationFormat.Embedded));
        diagnostics = result.Diagnostics;
        image.Position = 0;
        return result.Success ? image : null;
    }

    static Fault FaultAt(Location location, string cause) => location.SourceTree is { } tree
        ? new(tree.FilePath, location.GetLineSpan().StartLinePosition.Line + 1, cause)
        : new(null, 0, cause);

    // Reads the metadata where it lies in the loaded assembly, which is never unloaded.
    static MetadataReference Reference(Assembly assembly) =>
        assembly.TryGetRawMetadata(out byte* blob, out int length)
            ? AssemblyMetadata.Create(ModuleMetadata.CreateFromMetadata((nint)blob, length)).GetReference()
            : MetadataReference.CreateFromFile(assembly.Location);

    IEnumerable<T> Nodes<T>() =>
        compilation.SyntaxTrees.SelectMany(tree => tree.GetRoot().DescendantNodes()).OfType<T>();

    void Report(IEnumerable<Diagnostic> diagnostics)
    {
        foreach (Diagnostic diagnostic in diagnostics
                     .Where(diagnostic => diagnostic.Severity >= DiagnosticSeverity.Warning)
                     .OrderBy(diagnostic => diagnostic.Location.SourceTree?.FilePath, StringComparer.Ordinal)
                     .ThenBy(diagnostic => diagnostic.Location.SourceSpan.Start))
        {
            FaultAt(diagnostic.Location, $"{diagnostic.Id}: {diagnostic.GetMessage()}{Suggestion(diagnostic)}")
                .Report(host, IsError(diagnostic) ? LogLevel.Error : LogLevel.Warning);
        }
    }

    // The nearest name, for an unknown name, type or member. A state is one of the last.
    string Suggestion(Diagnostic diagnostic)
    {
        if (diagnostic.Id is not ("CS0103" or "CS0246" or "CS0117" or "CS1061")
            || diagnostic.Location.SourceTree is not { } tree
            || tree.GetRoot().FindToken(diagnostic.Location.SourceSpan.Start).Parent
                is not SimpleNameSyntax name)
        {
            return "";
        }
        SemanticModel model = compilation.GetSemanticModel(tree);
        ITypeSymbol? owner = name.Parent is MemberAccessExpressionSyntax access && access.Name == name
            ? model.GetTypeInfo(access.Expression).Type
            : null;
        string written = name.Identifier.ValueText;
        return Refusal.DidYouMean(host, written, [.. model.LookupSymbols(name.SpanStart, owner)
            .Select(symbol => symbol.Name)
            .Where(candidate => candidate != written)
            .OrderBy(candidate => char.IsUpper(candidate[0]) != char.IsUpper(written[0])) // for ties
            .ThenBy(candidate => candidate, StringComparer.Ordinal)]);
    }

    void WarnOfStaticFields()
    {
        const string warning = "NPCs on many threads share a static field, so a change to it is not "
                               + "repeatable; make it readonly, or not static";
        foreach (FieldDeclarationSyntax field in Nodes<FieldDeclarationSyntax>()
                     .Where(field => field.Modifiers.Any(SyntaxKind.StaticKeyword))
                     .Where(field => !field.Modifiers.Any(SyntaxKind.ReadOnlyKeyword)))
        {
            FaultAt(field.GetLocation(), warning).Report(host, LogLevel.Warning);
        }
    }
}
