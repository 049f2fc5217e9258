namespace OpenNet
{
}
