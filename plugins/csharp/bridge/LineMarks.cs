using System.Collections.Generic;
using System.Linq;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;
using Microsoft.CodeAnalysis.Text;

namespace Ebertan.Bridge;

// .NET's own line numbers are often wrong in optimised code, and an index out of range has none. So each method
// is rewritten to keep its line in a local, and to leave it on the Trail of an exception that passes through:
//
//     { int __line = 7; try { __line = 8; first(); __line = 9; second(); } catch when (Trail.Note(…)) }
//
// That costs a store for each statement, and the method cannot be inlined. So one that is written with `=>`,
// and is most likely small, is left alone. No line is added or removed.
sealed class LineMarks
{
    readonly List<TextChange> changes = [];

    public static SyntaxTree AddTo(SyntaxTree tree)
    {
        LineMarks marks = new();
        marks.Visit(tree.GetRoot(), marking: false);
        SourceText marked = tree.GetText().WithChanges(marks.changes);
        return CSharpSyntaxTree.ParseText(marked, (CSharpParseOptions)tree.Options, tree.FilePath);
    }

    static int LineOf(SyntaxNode node) => node.GetLocation().GetLineSpan().StartLinePosition.Line + 1;

    // An iterator cannot have a `catch`, and [MethodImpl] says that the author cares how it is compiled.
    static bool CanMark(SyntaxNode method) =>
        !method.DescendantNodes().Any(node => node is YieldStatementSyntax
            or AttributeSyntax { Name: IdentifierNameSyntax { Identifier.Text: "MethodImpl" } })
        && !method.ChildTokens().Any(token => token.IsKind(SyntaxKind.AsyncKeyword));

    // The changes are made in the order of the text. `marking` says that a `__line` is in scope.
    void Visit(SyntaxNode node, bool marking)
    {
        switch (node)
        {
            case MethodDeclarationSyntax { Body: { } body } method when CanMark(method):
                MarkBody(body, method.Identifier);
                break;
            case LocalFunctionStatementSyntax { Body: { } body } local when CanMark(local):
                MarkBody(body, local.Identifier);
                break;
            case ConstructorDeclarationSyntax { Body: { } body } constructor when CanMark(constructor):
                MarkBody(body, constructor.Identifier);
                break;
            case LocalFunctionStatementSyntax or AnonymousFunctionExpressionSyntax:
                VisitChildren(node, marking: false);
                break;
            case StatementSyntax statement when marking:
                Mark(statement);
                break;
            default:
                VisitChildren(node, marking);
                break;
        }
    }

    void VisitChildren(SyntaxNode node, bool marking)
    {
        foreach (SyntaxNode child in node.ChildNodes())
        {
            Visit(child, marking);
        }
    }

    void MarkBody(BlockSyntax body, SyntaxToken name)
    {
        SyntaxToken file = SyntaxFactory.Literal(body.SyntaxTree.FilePath);
        Insert(body.OpenBraceToken.Span.End, $"int __line = {LineOf(body)}; try {{");
        VisitChildren(body, marking: true);
        Insert(body.CloseBraceToken.SpanStart,
               "} catch (global::System.Exception __thrown) when (global::Ebertan.Bridge.Trail.Note("
               + $"__thrown, {file}, __line, \"{name.Text}\")) {{ throw; }}");
    }

    void Mark(StatementSyntax statement)
    {
        bool needsBraces =
            statement.Parent is not (BlockSyntax or SwitchSectionSyntax or LabeledStatementSyntax);
        bool isLoopBody = statement.Parent
            is WhileStatementSyntax or DoStatementSyntax or ForStatementSyntax or CommonForEachStatementSyntax;
        if (statement is BlockSyntax && !isLoopBody)
        {
            VisitChildren(statement, marking: true);
            return;
        }
        Insert(statement.SpanStart, (needsBraces ? "{" : "") + $"__line = {LineOf(statement)};");
        VisitChildren(statement, marking: true);
        if (needsBraces)
        {
            // A loop's own line runs again after its body.
            Insert(statement.Span.End, isLoopBody ? $"__line = {LineOf(statement.Parent!)};}}" : "}");
        }
    }

    void Insert(int position, string text) => changes.Add(new(new TextSpan(position, 0), text));
}
